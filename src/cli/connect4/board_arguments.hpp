// How the Conecta 4 commands read a board's size and what its columns are called.
#pragma once

#include <string>

#include "cli/command.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::cli {

/// The board that --size and --one-based describe.
struct BoardArguments {
    /// What the leftmost column is called.
    [[nodiscard]] int first_column() const { return one_based ? 1 : 0; }
    /// This board. Throws a UsageError if its columns cannot all be written as one digit.
    [[nodiscard]] BoardArguments checked() const;

    connect4::Size size;
    bool one_based = false;
    bool has_size = false;  ///< Whether --size was given.
};

/// Adds --size to `command`, and returns it.
Command& add_size_option(Command& command, BoardArguments& board, const std::string& help = "argument.size");

}  // namespace sobremesa::cli
