// The JSON of the page's Generala screens.
#include "views/generala/page.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sessions/generala/action.hpp"
#include "storage/generala/sheet_writer.hpp"
#include "views/generala/house_rules.hpp"
#include "views/generala/phrases.hpp"
#include "views/generala/standings.hpp"
#include "views/history_page.hpp"
#include "views/phrases.hpp"

namespace sobremesa::views {
namespace {

using generala::Phase;
using storage::Json;
using storage::object_of;

/// Each player's total.
std::vector<int> totals_of(const generala::Sheet& sheet) {
    std::vector<int> totals(sheet.players());
    for (int player = 0; player < sheet.players(); ++player) totals[player] = sheet.total(player);
    return totals;
}

/// A sheet with its names and totals. With a throw, each open row of the `mover` has the points on offer.
Json sheet_page(std::span<const storage::Seat> seats, const generala::Sheet& sheet,
                const std::optional<generala::Throw>& thrown, int mover, const Catalogue& catalogue) {
    Json names = Json::array();
    for (int player = 0; player < sheet.players(); ++player)
        names.push_back(catalogue.text(player_name(seats, player)));
    Json rows = Json::array();
    for (const generala::Row row : rows_of(sheet.rules())) {
        Json cells = Json::array();
        for (int player = 0; player < sheet.players(); ++player) {
            const auto score = sheet.cell(player, row);
            cells.push_back(score ? Json(*score) : Json());
        }
        rows.push_back(object_of(
            {{"label", label_of(row)},
             {"cells", std::move(cells)},
             {"offer", thrown && !sheet.cell(mover, row) ? Json(sheet.points_for(mover, *thrown, row)) : Json()},
             {"possible", possible_points(row, sheet.rules())}}));
    }
    return object_of({{"names", std::move(names)},
                      {"rows", std::move(rows)},
                      {"totals", totals_of(sheet)},
                      {"remaining", sheet.remaining()}});
}

/// What a finished turn wrote, and where.
Json turn_page(std::span<const storage::Seat> seats, const generala::Turn& turn, const generala::Rules& rules,
               const Catalogue& catalogue) {
    return object_of({{"player", turn.player},
                      {"row", label_of(turn.row)},
                      {"points", turn.points},
                      {"dice", turn.rolls.empty() ? std::vector<int>() : turn.rolls.back().faces()},
                      {"text", catalogue.text(turn_sentence(seats, turn, rules))}});
}

/// A game's line in the history.
Json history_line(const sessions::GeneralaEntry& game, const Catalogue& catalogue) {
    const storage::GeneralaRecord& record = game.record;
    return {{"number", game.id},
            {"started", record.started},
            {"detail", fmt::format("{}", fmt::join(named_totals(record, catalogue), ", "))},
            {"state", catalogue.text(state_phrase(record))},
            {"over", record.is_over()}};
}

/// A table's settings, as `generala/new` takes them.
Json settings_page(const storage::TableSettings& table) {
    Json seats = Json::array();
    for (const auto& [name, level] : table.seats) seats.push_back(object_of({{"name", name}, {"level", level}}));
    return object_of({{"seats", std::move(seats)},
                      {"real_dice", table.real_dice},
                      {"tutor", table.tutor},
                      {"rules", to_string(table.rules)}});
}

/// The points of a row with which `move_with` makes a legal move.
std::vector<int> legal_points(const generala::Game& game, generala::Row row, const auto& move_with) {
    std::vector<int> legal = possible_points(row, game.sheet().rules());
    std::erase_if(legal, [&](int points) { return game.why_not(move_with(points)).has_value(); });
    return legal;
}

/// The game's sheet, with the points that the player to move may write in each row of a score pad.
Json table_sheet(const storage::GeneralaRecord& record, const Catalogue& catalogue) {
    const generala::Game& game = record.game();
    const bool may_score = game.phase() == Phase::keep || game.phase() == Phase::row;
    Json sheet = sheet_page(record.table.seats, game.sheet(), may_score ? std::optional(game.thrown()) : std::nullopt,
                            game.player(), catalogue);
    for (std::size_t index = 0; const generala::Row row : rows_of(record.table.rules)) {
        const auto write = [&](int points) { return generala::moves::Write{row, points}; };
        Json& line = sheet["rows"][index++];
        line = object_of({{"writable", legal_points(game, row, write)}}, std::move(line));
    }
    return sheet;
}

/// The sheet to download, in the order in which the players were listed and under their names, which say who withdrew.
std::string named_csv(const storage::GeneralaRecord& record, const Catalogue& catalogue) {
    std::vector<std::string> names;
    for (const int seat : record.listed_seats()) {
        const Message name = player_name(record.table.seats, seat);
        if (record.game().sheet().has_withdrawn(seat)) {
            names.push_back(catalogue.text({"generala.withdrawn_heading", {{"name", name}}}));
        } else {
            names.push_back(record.table.seats[seat] == storage::Seat() ? "" : catalogue.text(name));
        }
    }
    return storage::to_csv(record.listed_sheet(), names);
}

/// Adds the grades, the chances, the moments and the balances to the JSON of a review.
void add_analysis(Json& json, std::span<const storage::Seat> seats, const generala::Review& analysis,
                  const Catalogue& catalogue) {
    for (std::size_t turn = 0; turn < analysis.shares[0].course.size(); ++turn)
        json["turns"][turn]["chance"] = analysis.shares[0].course[turn];
    for (const generala::Decision& decision : analysis.decisions) {
        json["turns"][decision.turn]["decisions"].push_back(
            {{"dice", decision.thrown.dice.faces()},
             {"grade", name_of(decision.verdict.grade)},
             {"text", catalogue.text(decision_phrase(decision, Telling::spelled))}});
    }
    for (const generala::Moment& moment : analysis.moments) {
        json["moments"].push_back(
            {{"turn", analysis.decisions[moment.decision].turn},
             {"text", catalogue.text(moment_sentence(seats, analysis, moment, Telling::spelled))}});
    }
    for (const generala::Share& share : analysis.shares) {
        json["balances"].push_back({{"luck", share.balance.luck}, {"loss", share.balance.loss}});
        if (analysis.shares.size() == 2) continue;
        Json chances = share.course;
        chances.insert(chances.begin(), share.start);
        json["chances"].push_back(chances);
    }
    if (const auto note = estimate_note(analysis)) json["estimate"] = catalogue.text(*note);
    json["start"] = analysis.shares[0].start;
}

}  // namespace

Json game_page(const storage::GeneralaRecord& record, const Catalogue& catalogue) {
    constexpr std::array phases{"roll", "keep", "row", "over"};  // In the order of generala::Phase.
    const generala::Game& game = record.game();
    const storage::TableSettings& table = record.table;
    const bool has_dice = !game.current().rolls.empty();
    const auto& entries = record.log.entries();
    const auto event = entries.empty() ? std::nullopt : event_sentence(table.seats, entries.back());
    const auto text_of = [&](const std::optional<Message>& message) {
        return message ? Json(catalogue.text(*message)) : Json();
    };
    const bool is_persons = table.seats[game.player()].level == storage::person;
    return object_of(
        {{"sheet", table_sheet(record, catalogue)},
         {"settings", settings_page(table)},
         {"rules", in_words(rule_sentences(table.rules), catalogue)},
         {"player", game.player()},
         {"phase", phases.at(static_cast<std::size_t>(game.phase()))},
         {"round", game.round()},
         {"roll", has_dice ? game.thrown().roll : 0},
         {"dice", has_dice ? game.thrown().dice.faces() : std::vector<int>()},
         {"kept", game.kept().faces()},
         {"last", game.turns().empty() ? Json() : turn_page(table.seats, game.turns().back(), table.rules, catalogue)},
         {"event", text_of(event)},
         {"debts", in_words(debt_sentences(record), catalogue)},
         {"can_undo", sessions::last_by_person(record).has_value()},
         {"can_skip", is_persons && !game.why_not(generala::moves::Skip{})},
         {"can_join", !game.why_not(generala::moves::Join{})},
         {"can_withdraw", !game.why_not(generala::moves::Withdraw{game.player()})},
         {"practice", record.is_practice()},
         {"help_is_practice", record.has_computer() && !record.is_practice()},
         {"undo_goes_back", goes_back(record, sessions::TakeBack{})},
         {"winners", game.winners()},
         {"ending", ending_page(record, catalogue)},
         {"result", record.is_over() ? Json(result_text(record, catalogue)) : Json()},
         {"named_csv", named_csv(record, catalogue)}});
}

Json ending_page(const storage::GeneralaRecord& record, const Catalogue& catalogue) {
    return record.is_over() ? Json(catalogue.text(ending_sentence(record))) : Json();
}

Json corrections_page(const generala::Game& game, int player, generala::Row row) {
    Json rows = Json::array();
    for (const generala::Row to : rows_of(game.sheet().rules())) {
        const std::vector<int> legal =
            legal_points(game, to, [&](int points) { return generala::moves::Correct{player, row, to, points}; });
        if (!legal.empty()) rows.push_back({{"label", label_of(to)}, {"writable", legal}});
    }
    return {{"rows", rows}};
}

Json exercise_page(const sessions::GeneralaExercise& exercise, const Catalogue& catalogue) {
    const int player = exercise.sheet.player_to_move();
    return {{"text", catalogue.text(exercise_sentence(exercise))},
            {"sheet", sheet_page(exercise.seats, exercise.sheet, exercise.thrown, player, catalogue)},
            {"player", player},
            {"dice", exercise.thrown.dice.faces()},
            {"roll", exercise.thrown.roll},
            {"phase", exercise.thrown.roll < generala::rolls_per_turn ? "keep" : "row"}};
}

Json options_page(const sessions::RankedOptions& ranked, const generala::Dice& dice, const Catalogue& catalogue) {
    constexpr std::size_t shown = 3;
    Json options = Json::array();
    for (const generala::Option& option : std::span(ranked.options).first(std::min(shown, ranked.options.size()))) {
        const auto* kept = std::get_if<generala::Dice>(&option.choice);
        options.push_back({{"keep", kept != nullptr ? Json(kept->faces()) : Json()},
                           {"row", kept != nullptr ? Json() : Json(label_of(std::get<generala::Row>(option.choice)))},
                           {"text", catalogue.text(option_phrase(option, dice, Telling::spelled))},
                           {"value", catalogue.text(value_phrase(option, ranked.for_points))}});
    }
    return {{"text", catalogue.text(ranked.heading())}, {"options", options}};
}

Json explanation_page(const storage::TableSettings& table, std::span<const sessions::ExplainedTurn> turns,
                      const Catalogue& catalogue) {
    Json lines = Json::array();
    for (const auto& [turn, choices] : turns) {
        for (const sessions::ExplainedChoice& each : choices) {
            const char* const key = each.chosen.value < each.best.value ? "page.worse_choice" : "review.best_choice";
            lines.push_back(
                {{"dice", each.dice.faces()}, {"text", catalogue.text(comparison(key, each, Telling::spelled))}});
        }
        lines.push_back({{"dice", nullptr}, {"text", catalogue.text(turn_sentence(table.seats, turn, table.rules))}});
    }
    return {{"lines", lines}};
}

Json history_page(const storage::DataDir& dir, std::optional<int> before, const Catalogue& catalogue) {
    const std::vector<sessions::GeneralaEntry> games =
        sessions::GeneralaHistory(dir).all(sessions::page_of(games_per_page, before));
    const auto line_of = [&](const sessions::GeneralaEntry& game) { return history_line(game, catalogue); };
    return history_part(games, line_of, trend_sentences(sessions::progress_of(dir, games)), catalogue);
}

Json review_page(const storage::GeneralaRecord& record, const sessions::GeneralaReview& review,
                 const Catalogue& catalogue) {
    const std::span<const storage::Seat> seats = record.table.seats;
    generala::Sheet sheet(record.table.rules, record.game().sheet().players());
    for (int player = 0; player < sheet.players(); ++player) {
        if (record.game().sheet().has_withdrawn(player)) sheet.withdraw(player);
    }
    Json json{{"sheet", sheet_page(seats, sheet, std::nullopt, 0, catalogue)},
              {"turns", Json::array()},
              {"moments", Json::array()},
              {"balances", Json::array()},
              {"start", nullptr},
              {"why_not", review.why_not ? Json(catalogue.text(*review.why_not)) : Json()}};
    for (const generala::Turn& turn : record.game().turns()) {
        sheet.set(turn.player, turn.row, turn.points);
        Json line = turn_page(seats, turn, record.table.rules, catalogue);
        line["totals"] = totals_of(sheet);
        line["decisions"] = Json::array();
        json["turns"].push_back(line);
    }
    if (review.analysis) add_analysis(json, seats, *review.analysis, catalogue);
    return json;
}

}  // namespace sobremesa::views
