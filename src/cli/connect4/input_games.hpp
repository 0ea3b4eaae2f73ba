// The game in each line that `solve`, `move` and `analyze` are given.
#pragma once

#include <string>
#include <string_view>

#include "cli/connect4/board_arguments.hpp"
#include "connect4/positions/game_line.hpp"
#include "connect4/solver/solver.hpp"

namespace sobremesa::cli {

/// A line's game.
struct InputGame {
    std::string moves;  ///< As it was written, without spaces.
    connect4::Position position;
};

/// Reads lines of MOVES, which may be spaced out, or followed by a score or a remark.
class InputGames {
public:
    /// A reader of games on that board.
    explicit InputGames(const BoardArguments& board) : board_(board) {}

    /// The game in a line. Throws a Failure that says why if it is no game, is over, or could be either of two.
    [[nodiscard]] InputGame game_in(std::string_view line);
    /// The line of output for one that failed, as text or as JSON.
    [[nodiscard]] std::string refusal_of(std::string_view line, const std::string& cause, bool as_json) const;

private:
    /// The moves that the line stands for.
    [[nodiscard]] std::string moves_in(const connect4::GameLine& line);
    /// Whether a search of so many `nodes` proves that the line is what `solve` prints for its first word.
    [[nodiscard]] bool is_solved_line(const connect4::GameLine& line, std::uint64_t nodes);

    BoardArguments board_;
    connect4::Solver checker_;
};

}  // namespace sobremesa::cli
