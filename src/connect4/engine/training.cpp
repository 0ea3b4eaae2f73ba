// Plays by the stages of skill, and turns the network's hundredths into chances.
#include "connect4/engine/training.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "connect4/engine/rating.hpp"
#include "connect4/engine/skill.hpp"

namespace sobremesa::connect4 {
namespace {

/// The value of a board, once its forced moves have been played.
float value_of(const network::Board& board, network::Evaluator& evaluator) {
    if (board.winning_moves() != 0) return 1;
    const Cells safe = board.safe_moves();
    if (safe == 0) return board.empty == 0 ? 0 : -1;
    if (board.discs + 2 >= board.cells) return 0;
    if (count_cells(safe) > 1) return static_cast<float>(engine::expectation(evaluator.rating(network::Node(board))));
    network::Board next = board;
    next.play(first_cell(safe));
    return 0 - value_of(next, evaluator);
}

}  // namespace

int self_play_move(const Position& position, int level, Random& random) {
    constexpr int searching_stage = 7;
    const int stage = level < highest_level ? level : searching_stage;
    return engine::skilled_move(position, stage * engine::skill_per_stage, random, {});
}

Analysis fresh_analysis(const Position& position, AnalysisLimits limits, EngineOptions options,
                        const std::stop_token& stop) {
    if (!limits.time && !limits.work) limits.time = default_thinking_time;
    return Engine(options).analyze(position, limits, stop);
}

Opinion opinion_of(const Position& position, network::Evaluator& evaluator) {
    const network::Board board(position);
    const Cells moves = board.sensible_moves();
    const network::Merits merits = board.has_choice() ? evaluator.merits(network::Node(board)) : network::Merits{};
    int best = std::numeric_limits<int>::min();
    network::for_each_cell(moves, [&](int cell) { best = std::max<int>(best, merits[cell / network::frame.stride]); });

    Opinion opinion{value_of(board, evaluator)};
    float total = 0;
    network::for_each_cell(moves, [&](int cell) {
        const int column = cell / network::frame.stride;
        opinion.policy[column] = std::exp(static_cast<float>(merits[column] - best) / engine::rating_per_log_odds);
        total += opinion.policy[column];
    });
    for (float& chance : opinion.policy) chance /= total;
    return opinion;
}

}  // namespace sobremesa::connect4
