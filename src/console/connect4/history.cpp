// The history's table, and the replay.
#include "console/connect4/history.hpp"

#include <ranges>

#include "connect4/rules/notation.hpp"
#include "console/chart.hpp"
#include "console/connect4/drawing.hpp"
#include "console/paging.hpp"
#include "console/text_table.hpp"
#include "views/connect4/phrases.hpp"
#include "views/phrases.hpp"

namespace sobremesa::console {
namespace {

/// A game's line in the history.
TextRow connect4_history_row(const Screen& screen, const sessions::Connect4Entry& game) {
    const storage::Connect4Record& record = game.record;
    return {{std::to_string(game.id)},
            {screen.text(views::as_is(record.started))},
            {to_string(record.game.size)},
            {screen.text(views::short_rival_phrase(record))},
            {std::to_string(record.game.moves.size())},
            {screen.text(views::state_phrase(record))},
            {record.is_ranked() ? "" : screen.text({"history.practice"}), Style::faint}};
}

}  // namespace

void print_connect4_history(const Screen& screen, const sessions::Connect4Player& player, std::optional<int> before) {
    std::vector<sessions::Connect4Entry> games = player.history(sessions::page_of(lines_at_once, before));
    if (games.empty()) throw Failure(before ? "history.none_older" : "history.empty", {});
    offer_older(screen, games);
    std::vector<TextRow> rows{heading_row(screen, {"history.connect4_headings"})};
    for (const auto& game : std::views::reverse(games)) rows.push_back(connect4_history_row(screen, game));
    print_table(rows, "><<<><");

    if (!before) print_trends(screen, views::trend_sentences(player.progress(games)));
    screen.say({"history.connect4_words"}, Style::faint);
}

void replay_connect4(Dialog& dialog, const storage::Replay& game) {
    for (int index = 0; index < std::ssize(game.moves); ++index) {
        dialog.say({"replay.disc",
                    {{"number", index + 1},
                     {"total", std::ssize(game.moves)},
                     {"disc", views::disc_letter(game, index)},
                     {"column", game.moves[index]}}});
        print_board(game.first(index + 1));
        if (!dialog.wait_for_key()) return;
    }
    dialog.say(views::ending_sentence(game));
}

}  // namespace sobremesa::console
