// The commands under `conecta4`, and their options. Each returns the exit status, or throws a Failure.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/connect4/question.hpp"
#include "cli/command.hpp"
#include "cli/connect4/board_arguments.hpp"
#include "cli/invocation.hpp"

namespace sobremesa::cli {

/// The arguments of the commands below, each named as on the command line. They are shared, so that an option of the
/// game may come before its command: `conecta4 --level 5 move`.
struct Connect4Options {
    BoardArguments board;
    std::optional<std::string> nick;
    std::optional<std::string> moves;
    std::optional<std::string> file;
    std::optional<std::string> checkpoint;
    std::vector<std::string> reading;  ///< The words of --as.
    std::optional<std::string> discs;  ///< Its range depends on the size.
    std::optional<std::uint64_t> nodes;
    std::optional<int> count;
    std::optional<int> level;
    std::optional<int> rating;
    std::optional<int> game;
    std::optional<int> time;  ///< In milliseconds.
    int memory = 256;         ///< In megabytes.
    int threads = 1;
    bool tutor = false;
    bool resume = false;
    bool all = false;
    bool json = false;
    bool csv = false;
    bool excel = false;
    bool outcome = false;
    bool no_book = false;
    bool columns = false;
    bool stats = false;
};

/// `conecta4`: the game, with its nick and its menu.
int connect4_play(const Invocation& call, const Connect4Options& options);
/// `conecta4 stats`: one player's statistics.
int connect4_stats(const Invocation& call, const Connect4Options& options);
/// `conecta4 top`: the ranking.
int connect4_top(const Invocation& call, const Connect4Options& options);
/// `conecta4 review`: the grade of each move of a game.
int connect4_review(const Invocation& call, const Connect4Options& options);

/// `conecta4 move`: the computer's column for each position on standard input.
int connect4_move(const Invocation& call, const Connect4Options& given);
/// `conecta4 solve`: the exact score of each position on standard input.
int connect4_solve(const Invocation& call, const Connect4Options& options);
/// `conecta4 analyze`: each column's verdict in one position, or in each on standard input.
int connect4_analyze(const Invocation& call, const Connect4Options& options);

/// Adds `verify`, which checks a proof.
void add_verify_command(const Command& game);

/// `conecta4 positions`: distinct positions with some number of discs.
int connect4_positions(const Invocation& call, const Connect4Options& options);
/// `conecta4 read`: the moves that reach each position of a text.
int connect4_read(const Invocation& call, const Connect4Options& options);

/// Adds `match`, a round robin of people's programs. It has options of its own.
void add_match_command(const Command& game);
/// The same for `versus`, a person's game against a program.
void add_versus_command(const Command& game);

/// Adds --protocol to a command, and returns it.
Command& add_protocol_option(Command& command, arena::Protocol& protocol);

}  // namespace sobremesa::cli
