// How the Conecta 4 commands read a board's size and the moves on it.
#pragma once

#include <string_view>

#include "cli/invocation.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::cli {

/// What the leftmost column is called: 1 with --one-based, else 0.
[[nodiscard]] int first_column_of(const Invocation& call);

/// Throws a UsageError if the last column of the board would not be one digit when the first is `first_column`.
void require_digits_for_columns(connect4::Size size, int first_column);

/// The board that --size and --one-based describe.
struct BoardArguments {
    /// Reads both options.
    explicit BoardArguments(const Invocation& call);

    /// The legal game that `text` names. Throws a Failure that names the first wrong move otherwise.
    [[nodiscard]] connect4::Moves game(std::string_view text) const;
    /// The same for a game that must not be over.
    [[nodiscard]] connect4::Moves unfinished_game(std::string_view text) const;

    connect4::Size size;
    int first_column;  ///< What the leftmost column is called.
};

}  // namespace sobremesa::cli
