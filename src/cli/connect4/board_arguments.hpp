// How the Conecta 4 commands read a board's size and the moves on it.
#pragma once

#include <string_view>

#include "cli/command.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::cli {

/// Adds --size to `command`, and returns it.
Command& add_size_option(Command& command, connect4::Size& size);

/// The board that --size and --one-based describe.
struct BoardArguments {
    /// What the leftmost column is called.
    [[nodiscard]] int first_column() const { return one_based ? 1 : 0; }
    /// This board. Throws a UsageError if its columns cannot all be written as one digit.
    [[nodiscard]] BoardArguments checked() const;

    /// The legal game that `text` names. Throws a Failure that names the first wrong move otherwise.
    [[nodiscard]] connect4::Moves game(std::string_view text) const;
    /// The same for a game that must not be over.
    [[nodiscard]] connect4::Moves unfinished_game(std::string_view text) const;

    connect4::Size size;
    bool one_based = false;
};

}  // namespace sobremesa::cli
