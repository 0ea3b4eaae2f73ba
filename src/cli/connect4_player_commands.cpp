// The Conecta 4 commands that are about players and their games.
#include "cli/board_arguments.hpp"
#include "cli/commands.hpp"
#include "console/connect4_drawing.hpp"
#include "console/connect4_menu.hpp"
#include "console/connect4_review.hpp"
#include "views/connect4_json.hpp"

namespace sobremesa::cli {

using console::print_line;
using players::to_line;

int connect4_play(const Invocation& call) {
    const console::Connect4Flags flags{call.number("--level", players::lowest_level, players::highest_level),
                                       call.has("--tutor"), call.has("--resume")};
    return call.converse([&](console::Dialog& dialog) { console::Connect4Menu(dialog, flags).run(); });
}

int connect4_stats(const Invocation& call) {
    const sessions::Connect4Player player(call.data_dir(), players::Nick::typed(call.required("NICK")));
    if (call.has("--json")) {
        print_line(to_line(views::standing_json(player.standing())));
    } else {
        print_statistics(call.screen(), player);
    }
    return exit_done;
}

int connect4_top(const Invocation& call) {
    if (call.has("--json") && call.has("--csv"))
        throw UsageError("usage.exclusive", {{"name", "--json"}, {"other", "--csv"}});
    const std::vector<players::Standing> everyone = sessions::current_standings(call.data_dir());
    const std::span<const players::Standing> shown = call.has("--all") ? std::span(everyone) : top_ten(everyone);
    if (call.has("--json")) {
        players::Json list = players::Json::array();
        for (const players::Standing& standing : shown) list.push_back(views::standing_json(standing));
        print_line(to_line(list));
    } else if (call.has("--csv")) {
        console::write(console::Stream::out, views::standings_csv(shown));
    } else {
        print_ranking(call.screen(), shown);
    }
    return exit_done;
}

int connect4_review(const Invocation& call) {
    if (call.has("NICK") && call.has("--moves"))
        throw UsageError("usage.exclusive", {{"name", "NICK"}, {"other", "--moves"}});
    const Progress progress = call.screen().progress_bar({"progress.review"});
    const int first_column = call.has("--one-based") ? 1 : 0;
    sessions::Connect4Review review;
    if (call.has("--moves")) {
        const BoardArguments board(call);
        review = sessions::review_game({board.size, false, board.game(call.required("--moves"))}, progress);
    } else {
        const auto id = call.number("--game", 1, std::numeric_limits<int>::max());
        const sessions::Connect4Player player(call.data_dir(), players::Nick::typed(call.required("NICK")));
        require_digits_for_columns(player.game_or_last(id).size, first_column);
        review = review_game(player, id, progress);
    }
    if (call.has("--json")) {
        print_line(to_line(views::review_json(review, call.screen().catalogue(), first_column)));
    } else {
        print_review(call.screen(), review, first_column);
    }
    return exit_done;
}

}  // namespace sobremesa::cli
