// Checking sizes and moves, and saying what is wrong with them.
#include "cli/connect4/board_arguments.hpp"

#include "base/text.hpp"
#include "connect4/positions/move_list.hpp"
#include "connect4/positions/typed.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::cli {

BoardArguments BoardArguments::checked() const {
    if (size.columns + first_column() > connect4::max_side) throw UsageError("usage.one_based_too_wide", {});
    return *this;
}

connect4::Position BoardArguments::position_in(std::string_view line, const console::Screen& screen) const {
    if (const auto joined = connect4::spaced_moves(line, size)) {
        screen.notify({"moves.spaced", {{"taken", moves_in(line)}, {"joined", *joined}}});
    }
    return {size, connect4::typed_unfinished_game(size, moves_in(line), first_column())};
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

std::string_view moves_in(std::string_view line) { return line.substr(0, line.find_first_of(" \t")); }

std::string error_line(std::string_view line, const Failure& /*cause*/) { return printable(moves_in(line)) + " error"; }

}  // namespace sobremesa::cli
