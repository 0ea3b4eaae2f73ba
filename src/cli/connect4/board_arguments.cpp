// Checking sizes, and saying what is wrong with them.
#include "cli/connect4/board_arguments.hpp"

#include "connect4/rules/notation.hpp"

namespace sobremesa::cli {

BoardArguments BoardArguments::checked() const {
    if (size.columns + first_column() > connect4::max_side) throw UsageError("usage.one_based_too_wide", {});
    return *this;
}

Command& add_size_option(Command& command, BoardArguments& board, const std::string& help) {
    const auto take = [&board](const std::string& text) {
        const auto given = connect4::parse_size(text);
        if (!given) throw UsageError("usage.bad_size", {{"value", text}});
        board.size = *given;
        board.has_size = true;
    };
    return command.option("--size", "CxR", take, help);
}

}  // namespace sobremesa::cli
