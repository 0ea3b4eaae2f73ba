// The history's table, and the replay.
#include "console/connect4_history.hpp"

#include <ranges>

#include "connect4/rules/notation.hpp"
#include "console/connect4_drawing.hpp"
#include "console/text_table.hpp"
#include "views/connect4_phrases.hpp"
#include "views/phrases.hpp"

namespace sobremesa::console {
namespace {

/// A game's line in the history.
TextRow connect4_history_row(const Screen& screen, const sessions::Connect4Entry& game) {
    constexpr std::array outcomes{"history.won", "history.lost", "history.drawn"};
    const players::Connect4Record& record = game.record;
    const auto result = record.result();
    const Message rival{record.level == players::person ? "history.pair" : "history.level", {{"level", record.level}}};
    return {{std::to_string(game.id)},
            {screen.text(views::as_is(record.started))},
            {to_string(record.game.size)},
            {screen.text(rival)},
            {std::to_string(record.game.moves.size())},
            {screen.text({result ? outcomes.at(static_cast<std::size_t>(result->outcome)) : "history.unfinished"})},
            {record.is_ranked() ? "" : screen.text({"history.practice"}), Style::faint}};
}

}  // namespace

void print_connect4_history(const Screen& screen, const sessions::Connect4Player& player) {
    const std::vector<sessions::Connect4Entry> games = player.history();
    if (games.empty()) throw Failure("history.empty", {});
    std::vector<TextRow> rows{heading_row(screen, {"history.connect4_headings"})};
    for (const auto& game : std::views::reverse(games)) rows.push_back(connect4_history_row(screen, game));
    print_table(rows, "><<<><");

    const auto [level, score, mistakes] = player.progress(games);
    if (score) screen.say(views::trend_sentence({"trend.score", {{"level", level}}}, *score, true));
    if (mistakes) screen.say(views::trend_sentence({"trend.mistakes"}, *mistakes, false));
    if (!score && !mistakes) screen.say({"trend.too_few"});
    screen.say({"history.connect4_words"}, Style::faint);
}

void replay_connect4(Dialog& dialog, const players::Replay& game) {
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
