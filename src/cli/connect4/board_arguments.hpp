// How the Conecta 4 commands read a board's size and the moves on it.
#pragma once

#include <string_view>

#include "cli/command.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::cli {

/// The board that --size and --one-based describe.
struct BoardArguments {
    /// What the leftmost column is called.
    [[nodiscard]] int first_column() const { return one_based ? 1 : 0; }
    /// This board. Throws a UsageError if its columns cannot all be written as one digit.
    [[nodiscard]] BoardArguments checked() const;
    /// The position at the start of a line of input, with a warning if the rest looks like more moves. Throws a
    /// Failure that says why if it is not a game, or is over.
    [[nodiscard]] connect4::Position position_in(std::string_view line, const console::Screen& screen) const;

    connect4::Size size;
    bool one_based = false;
    bool has_size = false;  ///< Whether --size was given.
};

/// Adds --size to `command`, and returns it.
Command& add_size_option(Command& command, BoardArguments& board, const std::string& help = "argument.size");

/// The moves at the start of a line of input.
[[nodiscard]] std::string_view moves_in(std::string_view line);

/// The answer to a line that holds no playable position.
[[nodiscard]] std::string error_line(std::string_view line, const Failure& cause);

}  // namespace sobremesa::cli
