// Sharing a review's work between its moves.
#include "connect4/review/hindsight.hpp"

#include <algorithm>

#include "connect4/review/doubts.hpp"

namespace sobremesa::connect4 {
namespace {

/// The first pass gets this percentage of the work. On boards of up to `solvable_cells` it proves nearly all with the
/// solver, whose nodes are cheaper, and so it gets more. One position gets an eighth of the work at most.
constexpr std::uint64_t first_pass_percent = 30;
constexpr std::uint64_t solving_percent = 250;
constexpr int solvable_cells = 42;
/// The first test of a position gets this part of the work, and each later one twice as much as the last.
constexpr std::uint64_t first_tests_in_all_work = 100;

/// The analyses of the positions as the study has them now.
std::vector<Analysis> gather(Study& study, const PlayedGame& game, std::span<const Position> positions) {
    std::vector<Analysis> analyses(positions.size());
    for (std::size_t index = positions.size(); index-- > 0;) {
        Analysis& analysis = analyses[index] = study.recall(positions[index]);
        if (index + 1 == positions.size()) continue;
        // A proof that the next position cannot repeat is dropped, or the next verdict could belie it.
        const int column = game.moves[index];
        *std::ranges::find(analysis.columns, column, &ColumnValue::column) = value_before(column, analyses[index + 1]);
        choose_best(analysis);
    }
    return analyses;
}

}  // namespace

std::vector<Analysis> look_back(Study& study, const PlayedGame& game, std::uint64_t work, const Progress& progress,
                                const std::stop_token& stop) {
    std::vector<Position> positions{Position(game.size)};
    for (const int column : game.moves) positions.push_back(positions.back().after(column));
    if (positions.back().is_over()) positions.pop_back();
    const auto work_left_of = [&](std::uint64_t total) { return total - std::min(total, study.work_done()); };
    const auto goes_on = [&] {
        if (progress) progress(0.95 * (1 - static_cast<double>(work_left_of(work)) / static_cast<double>(work)));
        return !stop.stop_requested();
    };

    const std::uint64_t first_pass =
        work / 100 * (game.size.cells() <= solvable_cells ? solving_percent : first_pass_percent);
    for (std::size_t left = positions.size(); left > 0 && goes_on(); --left) {
        const std::uint64_t share = std::min(work / 8, work_left_of(first_pass) / left);
        const Analysis& analysis = study.examine(positions[left - 1], share);
        if (left == positions.size()) continue;
        const ColumnValue played = analysis.of(game.moves[left - 1]);
        if (played.result() != value_before(played.column, study.recall(positions[left])).result()) {
            study.examine(positions[left], share);
        }
    }

    std::vector<std::uint64_t> next_tests(game.moves.size(), work / first_tests_in_all_work);
    while (goes_on()) {
        const std::optional<int> index = most_in_doubt(game, gather(study, game, positions), next_tests);
        if (!index || next_tests[*index] / 2 >= work_left_of(work)) break;
        study.test_alternatives(positions[*index], game.moves[*index],
                                std::min(next_tests[*index], work_left_of(work)));
        next_tests[*index] *= 2;
    }
    if (stop.stop_requested()) return {};
    return gather(study, game, positions);
}

}  // namespace sobremesa::connect4
