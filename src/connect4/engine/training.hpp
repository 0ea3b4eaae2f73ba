// The engine as a source of data for training networks. No answer here depends on what was asked before.
#pragma once

#include <array>

#include "connect4/engine/engine.hpp"
#include "connect4/network/evaluator.hpp"

namespace sobremesa::connect4 {

/// The column that a level plays in the games of a sample, which follows from the position and `random` alone. So level
/// 5 has no clock and no solver here, but a search of 1,200 nodes.
[[nodiscard]] int self_play_move(const Position& position, int level, Random& random);

/// The analysis of an unfinished game by a new engine. With neither limit, it thinks for the usual time.
[[nodiscard]] Analysis fresh_analysis(const Position& position, AnalysisLimits limits, EngineOptions options = {},
                                      const std::stop_token& stop = {});

/// What the network thinks of a position, for the player to move.
struct Opinion {
    float value = 0;                       ///< The chance of winning less that of losing.
    std::array<float, max_side> policy{};  ///< Each column's chance of being the best.
};

/// The opinion of an unfinished game. The network knows only positions with a choice of safe moves, so the rules speak
/// for it where a move wins, is forced or cannot save the game, as they do in a search.
[[nodiscard]] Opinion opinion_of(const Position& position, network::Evaluator& evaluator);

}  // namespace sobremesa::connect4
