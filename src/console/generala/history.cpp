// The history's table, the replay, and the standings with their rivalries.
#include "console/generala/history.hpp"

#include <ranges>

#include "base/text.hpp"
#include "console/chart.hpp"
#include "console/generala/drawing.hpp"
#include "console/paging.hpp"
#include "console/text_table.hpp"
#include "views/generala/phrases.hpp"
#include "views/phrases.hpp"

namespace sobremesa::console {
namespace {

/// Adds a game's line to the history. Totals that would make the table too wide go on further lines.
void add_history_rows(std::vector<TextRow>& rows, const Screen& screen, const sessions::GeneralaEntry& game) {
    constexpr int widest_totals = 40;
    const storage::GeneralaRecord& record = game.record;
    rows.push_back({{std::to_string(game.id)},
                    {screen.text(views::as_is(record.started))},
                    {},
                    {screen.text(views::state_phrase(record))}});
    for (const std::string& total : views::named_totals(record, screen.catalogue())) {
        std::string& line = rows.back()[2].text;
        if (line.empty() || display_width(line + total) + 2 <= widest_totals) {
            line += (line.empty() ? "" : ", ") + total;
        } else {
            rows.push_back({{}, {}, {total}, {}});
        }
    }
}

}  // namespace

void print_generala_history(const Dialog& dialog, int current, std::optional<int> before) {
    std::vector<sessions::GeneralaEntry> games =
        sessions::GeneralaHistory(dialog.dir()).all(sessions::page_of(lines_at_once, before));
    offer_older(dialog, games);
    std::erase_if(games, [&](const auto& game) { return game.id == current && game.record.has_no_decision(); });
    if (games.empty()) throw Failure(before ? "history.none_older" : "history.empty", {});
    std::vector<TextRow> rows{heading_row(dialog, {"history.generala_headings"})};
    for (const auto& game : std::views::reverse(games)) add_history_rows(rows, dialog, game);
    print_table(rows, "><");

    if (!before) print_trends(dialog, views::trend_sentences(sessions::progress_of(dialog.dir(), games)));
    dialog.say({"history.generala_words"}, Style::faint);
}

void replay_generala(Dialog& dialog, const storage::GeneralaRecord& record) {
    const std::span<const storage::Seat> seats = record.table.seats;
    generala::Sheet sheet(record.table.rules, static_cast<int>(seats.size()));
    for (const generala::Turn& turn : record.game().turns()) {
        print_line();
        for (int roll = 0; const generala::Dice& dice : turn.rolls) print_throw(dialog, {dice, ++roll});
        dialog.say(views::turn_sentence(seats, turn, sheet.rules()));
        sheet.set(turn.player, turn.row, turn.points);
        print_sheet(dialog, seats, sheet, &turn);
        if (!dialog.wait_for_key()) return;
    }
    dialog.say(views::ending_sentence(record));
}

void print_standings(const Screen& screen, std::vector<sessions::GeneralaStanding> standings, std::optional<int> most,
                     const char* how_to_see_all) {
    const auto players = std::ssize(standings);
    standings = leaders_of(std::move(standings), std::max(1, most.value_or(lines_at_once)));
    if (standings.empty()) {
        screen.say({"history.none_finished"});
        return;
    }
    std::vector<TextRow> rows{heading_row(screen, {"standings.headings"})};
    for (const sessions::GeneralaStanding& line : standings) {
        rows.push_back({{std::to_string(line.place) + '.'},
                        {screen.text(views::person_name(line.who))},
                        {std::to_string(line.games)},
                        {std::to_string(line.won)},
                        {std::to_string(line.tied)},
                        {views::decimal(line.average(), 1)},
                        {std::to_string(line.best)},
                        {std::to_string(line.generalas)}});
    }
    print_table(rows, "><>");
    if (std::ssize(standings) < players) screen.say({how_to_see_all, {{"players", players}}}, Style::faint);
    for (const sessions::GeneralaStanding& line : standings) {
        if (line.withdrawn == 0) continue;
        screen.say({"standings.withdrew", {{"name", views::person_name(line.who)}, {"count", line.withdrawn}}},
                   Style::faint);
    }
    print_line();
    screen.say({"standings.rivalries"}, Style::strong);
    for (const sessions::GeneralaStanding& line : standings) {
        std::string beaten;
        for (const sessions::Rivalry& rivalry : line.rivals) {
            if (rivalry.ahead < rivalry.behind) continue;
            beaten += (beaten.empty() ? "" : ", ") + screen.text(views::rivalry_phrase(rivalry));
        }
        if (beaten.empty()) continue;
        const Message sentence{"standings.against", {{"name", views::person_name(line.who)}, {"rivals", beaten}}};
        print_paragraph(screen.text(sentence), "- ");
    }
}

}  // namespace sobremesa::console
