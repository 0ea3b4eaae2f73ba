// Checking sizes and moves, and saying what is wrong with them.
#include "cli/connect4/board_arguments.hpp"

#include <array>

#include "base/text.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::cli {

Command& add_size_option(Command& command, connect4::Size& size) {
    const auto take = [&size](const std::string& text) {
        const auto given = connect4::parse_size(text);
        if (!given) throw UsageError("usage.bad_size", {{"value", text}});
        size = *given;
    };
    return command.option("--size", "CxR", take, "argument.size");
}

BoardArguments BoardArguments::checked() const {
    if (size.columns + first_column() > connect4::max_side) throw UsageError("usage.one_based_too_wide", {});
    return *this;
}

connect4::Moves BoardArguments::game(std::string_view text) const {
    // In the order of connect4::IllegalMove::Cause.
    static constexpr std::array causes{"moves.no_such_column", "moves.full_column", "moves.after_the_end"};
    const auto moves = connect4::parse_moves(text, first_column());
    if (!moves) throw Failure("moves.not_digits", {{"text", printable(text, 40)}});
    if (const auto illegal = find_illegal_move(size, *moves)) {
        throw Failure(
            causes.at(static_cast<std::size_t>(illegal->cause)),
            {{"number", illegal->index + 1}, {"column", text.substr(illegal->index, 1)}, {"size", to_string(size)}});
    }
    return *moves;
}

connect4::Moves BoardArguments::unfinished_game(std::string_view text) const {
    connect4::Moves moves = game(text);
    if (connect4::Position(size, moves).is_over()) throw Failure("moves.finished", {});
    return moves;
}

}  // namespace sobremesa::cli
