// Which commands Conecta 4 has, and what arguments each takes.
#include "cli/connect4/commands.hpp"

#include <limits>

#include "cli/commands.hpp"
#include "cli/connect4/prove_command.hpp"
#include "connect4/positions/readings.hpp"

namespace sobremesa::cli {
namespace {

using SharedOptions = std::shared_ptr<Connect4Options>;

/// Adds a command that searches positions, with the options that all such have.
Command add_search(const Command& game, const std::string& name, const std::string& help, Connect4Options& options) {
    Command command = game.add(name, help);
    add_size_option(command, options.board)
        .number("--time", "MS", options.time, 1, std::numeric_limits<int>::max(), "argument.time")
        .threads(options.threads)
        .flag("--no-book", options.no_book, "argument.no-book")
        .flag("--one-based", options.board.one_based, "argument.one-based");
    return command;
}

/// Adds the commands that search positions.
void add_search_commands(const Command& game, const SharedOptions& options) {
    add_search(game, "move", "command.conecta4.move", *options)
        .level("--level", options->level, "argument.level")
        .number("--rating", "R", options->rating, 0, std::numeric_limits<int>::max(), "argument.rating")
        .exclusive("--level", "--rating")
        .runs(connect4_move, options);
    add_search(game, "solve", "command.conecta4.solve", *options)
        .number("--memory", "MB", options->memory, 1, 1 << 20, "argument.memory")
        .flag("--columns", options->columns, "argument.columns")
        .flag("--stats", options->stats, "argument.stats")
        .flag("--outcome", options->outcome, "argument.outcome")
        .number("--nodes", options->nodes, "argument.nodes")
        .text("--checkpoint", "FILE", options->checkpoint, "argument.checkpoint")
        .flag("--json", options->json, "argument.json")
        .runs(connect4_solve, options);
    add_search(game, "analyze", "command.conecta4.analyze", *options)
        .text("MOVES", "", options->moves, "argument.MOVES")
        .number("--nodes", options->nodes, "argument.nodes")
        .flag("--json", options->json, "argument.json")
        .runs(connect4_analyze, options);
}

/// Adds the commands that give positions.
void add_position_commands(const Command& game, const SharedOptions& options) {
    constexpr int largest_sample = 10'000'000;
    Command positions = game.add("positions", "command.conecta4.positions");
    add_size_option(positions, options->board)
        .text("--discs", "N|A-B", options->discs, "argument.discs")
        .number("--count", "N", options->count, 1, largest_sample, "argument.count")
        .flag("--all", options->all, "argument.all-positions")
        .level("--level", options->level, "argument.sample-level")
        .threads(options->threads)
        .flag("--one-based", options->board.one_based, "argument.one-based")
        .exclusive("--count", "--all")
        .exclusive("--level", "--all")
        .runs(connect4_positions, options);
    const auto choose = [&reading = options->reading](const std::string& words) {
        try {
            reading = connect4::parse_reading_words(words);
        } catch (const Failure& failure) {
            throw UsageError(failure.message());
        }
    };
    Command read = game.add("read", "command.conecta4.read");
    add_size_option(read, options->board, "argument.read-size")
        .text("FILE", "", options->file, "argument.read-file")
        .flag("--one-based", options->board.one_based, "argument.read-one-based")
        .option("--as", "WORDS", choose, "argument.read-as")
        .flag("--json", options->json, "argument.json")
        .runs(connect4_read, options);
}

/// Adds the commands that are about players and their games.
void add_player_commands(const Command& game, const SharedOptions& options) {
    game.add("stats", "command.conecta4.stats")
        .text("NICK", "", options->nick, "argument.NICK")
        .flag("--json", options->json, "argument.json")
        .runs(connect4_stats, options);
    game.add("top", "command.conecta4.top")
        .flag("--all", options->all, "argument.all")
        .table_forms(options->json, options->csv, options->excel)
        .runs(connect4_top, options);
    Command review = game.add("review", "command.conecta4.review");
    add_size_option(review, options->board)
        .text("NICK", "", options->nick, "argument.NICK")
        .game(options->game)
        .text("--moves", "MOVES", options->moves, "argument.moves")
        .flag("--one-based", options->board.one_based, "argument.one-based")
        .flag("--json", options->json, "argument.json")
        .exclusive("NICK", "--moves")
        .exclusive("--game", "--moves")
        .runs(connect4_review, options);
}

/// Adds `conecta4`, and the commands under it.
void add_connect4_commands(const Command& program) {
    const auto options = std::make_shared<Connect4Options>();
    Command game = program.add("conecta4", "command.conecta4");
    game.alias("connect4")
        .level("--level", options->level, "argument.level")
        .flag("--tutor", options->tutor, "argument.tutor")
        .flag("--resume", options->resume, "argument.resume")
        .runs(connect4_play, options);
    add_player_commands(game, options);
    add_search_commands(game, options);
    declare_prove(game.add("prove", "command.conecta4.prove"));
    add_verify_command(game);
    add_position_commands(game, options);
    add_match_command(game);
    add_versus_command(game);
}

}  // namespace

GameKind connect4_kind() { return {add_connect4_commands}; }

}  // namespace sobremesa::cli
