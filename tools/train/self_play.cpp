// Self-play. A position's target blends its own search with the searches that followed it, down to the proved result
// that ends the game (TD(lambda)), so what is solved near the end flows back to the opening. A short search misjudges
// one ending in six, which the solver proves in a moment, so the solver has the last word wherever it can.
#include "self_play.hpp"

#include <array>
#include <ranges>

#include "connect4/engine/analysis.hpp"
#include "connect4/engine/search.hpp"
#include "connect4/solver/solver.hpp"

namespace sobremesa::connect4::train {
namespace {

using namespace engine;
using namespace network;

constexpr double weight_of_future = 0.9;
constexpr int games_per_board = 32;
constexpr std::uint64_t nodes_per_proof = 1000;
constexpr std::size_t solver_bytes = std::size_t{4} << 20;

/// A position in which the mover had a choice.
struct Step {
    Position position;
    Board board;  ///< The same, and where the last disc fell.
    int best_column;
    double value;   ///< What the search expected for the first player, from -1 to 1.
    bool followed;  ///< Whether the search's move was played, so that what came next says something about it.
    bool proved;    ///< Whether the value is certain.
};

/// Mostly the usual boards, and now and then any on which a game is worth playing.
Size pick_size(Random& random) {
    constexpr std::array<Size, 11> usual{
        {{10, 10}, {10, 10}, {10, 10}, {10, 10}, {10, 10}, {10, 10}, {7, 6}, {7, 6}, {8, 8}, {8, 8}, {9, 7}}};
    const auto choice = static_cast<std::size_t>(random.below(usual.size() + 3));
    if (choice < usual.size()) return usual[choice];
    const int columns = 5 + random.below(6);
    return {columns, 4 + random.below(7)};
}

/// One of the safe moves, of which there must be some.
int any_safe_column(const Board& board, Random& random) {
    Cells safe = board.safe_moves();
    for (int skipped = random.below(count_cells(safe)); skipped > 0; --skipped) safe &= safe - 1;
    return frame.column_of(safe);
}

/// A value for the mover of `position`, as the first player sees it.
double for_first_player(const Position& position, double value) {
    return position.player_to_move() == 0 ? value : -value;
}

/// Plays until the result is proved. Whoever is well ahead strays more often, which keeps games close and long.
std::vector<Step> play_game(Search& search, Size size, std::uint64_t nodes, Random& random) {
    std::vector<Step> steps;
    const int opening = random.below(8);
    Position position(size);
    for (Board board(position); !position.is_over();) {
        if (board.winning_moves() != 0 || board.safe_moves() == 0) break;
        int column = any_safe_column(board, random);
        if (position.discs() >= opening && count_cells(board.safe_moves()) > 1) {
            const RootMove best = search.rank(position, Breadth::best_column, {.nodes = nodes}).front();
            const double value = expectation(best.rating);
            if (random.fraction() >= (value > 0.7 ? 0.25 : 0.04)) column = best.column;
            steps.push_back({position, board, best.column, for_first_player(position, value), column == best.column,
                             is_forced(best.rating)});
            if (is_forced(best.rating) && column == best.column && random.below(2) == 0) break;
        }
        position = position.after(column);
        board.play(first_cell(board.playable() & frame.column(column)));
    }
    return steps;
}

/// Gives the last steps of a game their true values, going back until two in a row are too hard for the solver.
void prove_ending(std::vector<Step>& steps, Solver& solver) {
    int failures = 0;
    for (Step& step : std::views::reverse(steps)) {
        if (step.proved) continue;
        const Bounds found = solver.solve_outcome(step.position, {.nodes = nodes_per_proof}).score;
        if (const std::optional<Result> result = found.result()) {
            step.value = for_first_player(step.position, static_cast<int>(*result));
            step.proved = true;
            failures = 0;
        } else if (++failures == 2) {
            return;
        }
    }
}

/// Appends an example for each step of a game.
void add_examples(const std::vector<Step>& steps, const Features& features, std::vector<Example>& examples) {
    double future = steps.empty() ? 0 : steps.back().value;
    for (const Step& step : std::views::reverse(steps)) {
        future = step.followed && !step.proved ? std::lerp(step.value, future, weight_of_future) : step.value;
        const bool is_lost = for_first_player(step.position, step.value) == -1;
        const auto best_column = is_lost ? std::nullopt : std::optional(step.best_column);
        examples.push_back(example_of(step.board, best_column, features, static_cast<float>((future + 1) / 2)));
    }
}

}  // namespace

Example example_of(const Board& board, std::optional<int> best_column, const Features& features, float target) {
    LineContents lines;
    Example example{.features = features.all(board, lines), .target = target};
    const auto end_part = [&] { example.ends[example.parts++] = static_cast<std::uint16_t>(example.features.size()); };
    end_part();
    const ColumnFeatures columns = features.of_columns(board);
    const auto add_move = [&](int cell) {
        const MoveFeatures found = features.of_move(board, lines, columns, cell);
        std::ranges::remove_copy(found.items(), std::back_inserter(example.features), Feature{0});
        end_part();
    };
    if (best_column) {
        for_each_cell(board.safe_moves() & frame.column(*best_column), add_move);
        for_each_cell(board.safe_moves() & ~frame.column(*best_column), add_move);
    }
    example.features.shrink_to_fit();
    return example;
}

std::vector<Example> play_games(const Network& weights, std::size_t count, std::uint64_t nodes, Random& random) {
    std::vector<Example> examples;
    while (examples.size() < count) {
        const Size size = pick_size(random);
        const Features features(size);
        engine::TranspositionTable table(1024 + 4 * nodes);
        Search search(weights, table, size);
        Solver solver({.memory_bytes = solver_bytes, .threads = 1, .use_book = false});
        for (int game = 0; game < games_per_board; ++game) {
            std::vector<Step> steps = play_game(search, size, nodes, random);
            prove_ending(steps, solver);
            add_examples(steps, features, examples);
        }
    }
    return examples;
}

}  // namespace sobremesa::connect4::train
