// The Conecta 4 commands that ask the computer's opinion: `move` and `analyze`.
#include <chrono>

#include "base/environment.hpp"
#include "base/text.hpp"
#include "cli/connect4/commands.hpp"
#include "cli/connect4/input_games.hpp"
#include "cli/scripted.hpp"
#include "connect4/engine/engine.hpp"
#include "connect4/engine/scale.hpp"
#include "connect4/positions/typed.hpp"
#include "connect4/rules/notation.hpp"
#include "console/connect4/drawing.hpp"
#include "views/connect4/json.hpp"

namespace sobremesa::cli {
namespace {

/// How long the engine may think.
std::chrono::milliseconds thinking_time(const Connect4Options& options) {
    return options.time ? std::chrono::milliseconds(*options.time) : connect4::default_thinking_time;
}

/// The engine that the options describe.
connect4::Engine engine_for(const Connect4Options& options) {
    return connect4::Engine({.threads = options.threads, .use_book = !options.no_book});
}

/// The options, with the size and the time that a match gives its programs in place of any that are missing.
Connect4Options as_in_a_match(Connect4Options options) {
    const auto size = connect4::parse_size(environment_variable("SOBREMESA_SIZE").value_or(""));
    if (size && !options.board.has_size) options.board.size = *size;
    if (!options.time) options.time = parse_natural(environment_variable("SOBREMESA_TIME").value_or(""));
    return options;
}

}  // namespace

int connect4_move(const Invocation& call, const Connect4Options& given) {
    const Connect4Options options = as_in_a_match(given);
    const BoardArguments board = options.board.checked();
    const int level = options.level.value_or(default_level);
    connect4::Engine engine = engine_for(options);
    Random random(call.seed());
    InputGames games(board);
    const auto choose = [&](std::string_view line) {
        const connect4::Position position = games.game_in(line).position;
        const int column = options.rating ? rated_move(position, *options.rating, random)
                                          : engine.choose(position, level, thinking_time(options), random);
        return std::to_string(column + board.first_column());
    };
    return answer_each_line(call.screen(), choose, [&](std::string_view line, const Failure& /*cause*/) {
        return games.name_of(line) + " error";
    });
}

int connect4_analyze(const Invocation& call, const Connect4Options& options) {
    const BoardArguments board = options.board.checked();
    const std::string& moves = required(options.moves, "MOVES");
    const storage::Replay game{board.size, false, typed_unfinished_game(board.size, moves, board.first_column())};
    const connect4::Analysis analysis = engine_for(options).analyze(game.position(), {.time = thinking_time(options)});
    if (options.json) {
        print_json(views::analysis_json(analysis, board.first_column()));
    } else {
        print_analysis(call.screen(), game, analysis, board.first_column());
    }
    return exit_done;
}

}  // namespace sobremesa::cli
