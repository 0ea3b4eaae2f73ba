// The Conecta 4 commands that are about players and their games.
#include "cli/commands.hpp"
#include "cli/connect4/board_arguments.hpp"
#include "cli/scripted.hpp"
#include "console/connect4/drawing.hpp"
#include "console/connect4/menu.hpp"
#include "console/connect4/review.hpp"
#include "sessions/connect4/standings.hpp"
#include "views/connect4/json.hpp"

namespace sobremesa::cli {

int connect4_play(const Invocation& call) {
    const console::Connect4Flags flags{call.level("--level"), call.has("--tutor"), call.has("--resume")};
    return call.converse([&](console::Dialog& dialog) { console::Connect4Menu(dialog, flags).run(); });
}

int connect4_stats(const Invocation& call) {
    const sessions::Connect4Player player(call.data_dir(), storage::Nick::typed(call.required("NICK")));
    if (call.has("--json")) {
        print_json(views::standing_json(player.standing()));
    } else {
        print_statistics(call.screen(), player);
    }
    return exit_done;
}

int connect4_top(const Invocation& call) {
    call.forbid_together("--json", "--csv");
    const std::vector<storage::Standing> everyone = sessions::current_standings(call.data_dir());
    const std::span<const storage::Standing> shown = call.has("--all") ? std::span(everyone) : top_ten(everyone);
    if (call.has("--json")) {
        storage::Json list = storage::Json::array();
        for (const storage::Standing& standing : shown) list.push_back(views::standing_json(standing));
        print_json(list);
    } else if (call.has("--csv")) {
        console::write(console::Stream::out, views::standings_csv(shown));
    } else {
        print_ranking(call.screen(), shown);
    }
    return exit_done;
}

int connect4_review(const Invocation& call) {
    call.forbid_together("NICK", "--moves");
    call.forbid_together("--game", "--moves");
    const Progress progress = call.screen().progress_bar({"progress.review"});
    const int first_column = first_column_of(call);
    sessions::Connect4Review review;
    if (call.has("--moves")) {
        const BoardArguments board(call);
        review = sessions::review_game({board.size, false, board.game(call.required("--moves"))}, progress);
    } else {
        const auto id = call.game();
        const sessions::Connect4Player player(call.data_dir(), storage::Nick::typed(call.required("NICK")));
        review = review_game(player, id, progress);
        require_digits_for_columns(review.game.size, first_column);
    }
    if (call.has("--json")) {
        print_json(views::review_json(review, call.screen().catalogue(), first_column));
    } else {
        print_review(call.screen(), review, first_column);
    }
    return exit_done;
}

}  // namespace sobremesa::cli
