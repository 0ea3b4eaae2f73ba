// Sharing a review's work between its moves, and walking back from the end to the last time that the loser stood well.
#include "connect4/review/hindsight.hpp"

#include <algorithm>

#include "connect4/engine/published.hpp"
#include "connect4/review/grading.hpp"

namespace sobremesa::connect4 {
namespace {

/// Whoever gives up above this estimate had not lost yet.
constexpr double clearly_lost = -0.5;

/// Boards of up to `solvable_cells` get several times the work: the solver, whose nodes are cheaper, proves nearly all.
constexpr int solvable_cells = 42;
constexpr std::uint64_t times_for_solving = 4;
/// One position gets this part of the work at most.
constexpr std::uint64_t most_for_one_position = 5;

/// The analyses of the positions as the study has them now.
std::vector<Analysis> gather(Study& study, const PlayedGame& game, std::span<const Position> positions) {
    std::vector<Analysis> analyses(positions.size());
    for (std::size_t index = positions.size(); index-- > 0;) {
        Analysis& analysis = analyses[index] = study.recall(positions[index]);
        if (index + 1 == positions.size()) continue;
        // A proof that the next position cannot repeat is dropped, or the next verdict could belie it.
        const int column = game.moves[index];
        *std::ranges::find(analysis.columns, column, &ColumnValue::column) = value_before(column, analyses[index + 1]);
        choose_best(analysis, published_column(positions[index]));
    }
    return analyses;
}

}  // namespace

std::optional<int> turning_point(const PlayedGame& game, std::span<const Analysis> analyses) {
    const auto losers_value_after = [&](int index) {
        const double value = analyses[index].of(game.moves[index]).estimate;
        return index % 2 == game.loser ? value : -value;
    };
    const int last = static_cast<int>(game.moves.size()) - 1;
    if (!game.loser || losers_value_after(last) > clearly_lost) return std::nullopt;
    std::optional<int> turning;
    double greatest = 0;
    for (int index = last; index >= 0 && losers_value_after(index) < -small_edge; --index) {
        const double fall = analyses[index].of(analyses[index].best).estimate - losers_value_after(index);
        if (index % 2 != game.loser || fall <= greatest) continue;
        greatest = fall;
        turning = index;
    }
    return turning;
}

std::vector<Analysis> look_back(Study& study, const PlayedGame& game, std::uint64_t work, const Progress& progress,
                                const std::stop_token& stop) {
    std::vector<Position> positions{Position(game.size)};
    for (const int column : game.moves) positions.push_back(positions.back().after(column));
    if (positions.back().is_over()) positions.pop_back();
    const std::uint64_t total = game.size.cells() <= solvable_cells ? times_for_solving * work : work;
    for (std::size_t left = positions.size(); left > 0 && !stop.stop_requested(); --left) {
        if (progress) progress(0.9 * (1 - static_cast<double>(left) / static_cast<double>(positions.size())));
        const std::uint64_t share =
            std::min(work / most_for_one_position, (total - std::min(total, study.work_done())) / left);
        const Analysis& analysis = study.examine(positions[left - 1], share);
        if (left == positions.size()) continue;
        const ColumnValue played = analysis.of(game.moves[left - 1]);
        if (played.result() != value_before(played.column, study.recall(positions[left])).result()) {
            study.examine(positions[left], share);
        }
    }
    if (stop.stop_requested()) return {};
    return gather(study, game, positions);
}

}  // namespace sobremesa::connect4
