// "2 0" is a line that `solve` prints, and "3 3" is a game with a space in it. Their shape is the same, so the solver
// tells them apart: a number is a score only if it is the right one.
#include "cli/connect4/input_games.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "connect4/positions/typed.hpp"
#include "connect4/rules/notation.hpp"
#include "storage/json.hpp"

namespace sobremesa::cli {

InputGame InputGames::game_in(std::string_view line) {
    std::string moves = moves_in(connect4::split_game_line(line, board_.size));
    const connect4::Position position(board_.size,
                                      connect4::typed_unfinished_game(board_.size, moves, board_.first_column()));
    return {std::move(moves), position};
}

std::string InputGames::refusal_of(std::string_view line, const std::string& cause, bool as_json) const {
    const connect4::GameLine game = connect4::split_game_line(line, board_.size);
    const std::string name = printable(game.kind == connect4::GameLine::Kind::first_word ? game.first : game.whole);
    return as_json ? storage::to_line({{"moves", name}, {"error", cause}}) : name + " error";
}

std::string InputGames::moves_in(const connect4::GameLine& line) {
    using enum connect4::GameLine::Kind;
    constexpr int most_cells_to_solve = 45;  // A few seconds, with one disc on the board.
    const std::uint64_t thorough = board_.size.cells() <= most_cells_to_solve ? 50'000'000 : 0;
    const bool has_columns = std::ssize(line.numbers) > board_.size.columns;
    if (line.kind == first_word) return line.first;
    if (line.kind == whole) return line.whole;
    if (line.kind == whole_or_score) {
        // Three numbers may be a score, nodes and microseconds, but only of a search with that few nodes.
        constexpr std::uint64_t quick = 1000;
        if (!is_solved_line(line, has_columns ? thorough : quick)) return line.whole;
        if (has_columns) return line.first;
    }
    if (line.kind == score_or_slip && is_solved_line(line, thorough)) return line.first;
    throw Failure("moves.first_or_whole", {{"first", line.first}, {"whole", line.whole}});
}

bool InputGames::is_solved_line(const connect4::GameLine& line, std::uint64_t nodes) {
    const auto moves = connect4::parse_moves(line.first, board_.first_column());
    if (!moves || find_illegal_move(board_.size, *moves)) return false;
    const connect4::Position position(board_.size, *moves);
    const auto is = [](connect4::Bounds score, int number) { return score.is_exact() && score.lower == number; };
    const connect4::Solution solution = checker_.solve(position, {.nodes = nodes});
    if (position.is_over() || !is(solution.score, line.numbers.front())) return false;
    if (std::ssize(line.numbers) <= board_.size.columns) {
        const bool is_from_book = solution.nodes == 0 && board_.size == connect4::Size{7, 6};
        return line.numbers.size() == 1 || !is_from_book || line.numbers[1] == 0;
    }
    const connect4::ColumnScores scores = checker_.solve_columns(position, {.nodes = nodes});
    return std::equal(scores.columns.begin(), scores.columns.end(), line.numbers.begin() + 1,
                      [&](const auto& score, int number) { return score && is(*score, number); });
}

}  // namespace sobremesa::cli
