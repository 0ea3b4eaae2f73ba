// The computer's side of Conecta 4, on every board from 1x1 to 10x10. See docs/connect4-opponent.md.
//
//     Engine engine({.threads = 2});
//     const int column = engine.choose(position, highest_level, default_thinking_time, random);
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>

#include "base/levels.hpp"
#include "base/random.hpp"
#include "connect4/engine/analysis.hpp"

namespace sobremesa::connect4 {

namespace engine {
class Searchers;
}

/// How long the highest level thinks in a game against a person. No other uses the clock, the threads, the network or
/// the solver.
inline constexpr std::chrono::milliseconds default_thinking_time{1000};

/// What an engine may use.
struct EngineOptions {
    int threads = 1;           ///< For level 5 and for analyses, the caller's own included: from 1 to 256.
    bool use_book = true;      ///< Whether to look openings up: 7x6's in the book, and others in the published proofs.
    bool cites_proofs = true;  ///< Whether an analysis then gives what those proofs say in place of an estimate.
};

/// When an analysis ends: at the first limit that is set, or when everything is proved. Early in a game on a large
/// board, that is never, so set one. They become the `Limits` of its searches when the call starts.
struct AnalysisLimits {
    std::optional<std::chrono::milliseconds> time;  ///< From the start of the call.
    /// Positions to visit, at a million or two a second. With one thread and no `time`, the same calls on a new engine
    /// give the same answers on every machine.
    std::optional<std::uint64_t> work;
};

/// Chooses and judges moves. It costs nothing to make, and keeps what it has found from one call to the next.
/// One call may run at a time. A call that is told to `stop` returns at once with the best that it has.
class Engine {
public:
    /// An engine that has not thought yet.
    explicit Engine(EngineOptions options = {});
    /// Frees the tables.
    ~Engine();
    Engine(const Engine&) = delete;
    /// Takes over the tables of `other`.
    Engine(Engine&& other) noexcept;
    Engine& operator=(const Engine&) = delete;
    /// Takes over the tables of `other`.
    Engine& operator=(Engine&& other) noexcept;

    /// The column that a player of `level` picks. Level 5 thinks for `time` at most. The other levels ignore it, and
    /// depend only on the position and on `random`. Throws std::invalid_argument for a finished game or another level.
    [[nodiscard]] int choose(const Position& position, int level, std::chrono::milliseconds time, Random& random,
                             const std::stop_token& stop = {});

    /// The value of each playable column, the best one, and a line of play.
    /// Throws std::invalid_argument for a finished game.
    [[nodiscard]] Analysis analyze(const Position& position, const AnalysisLimits& limits,
                                   const std::stop_token& stop = {});

private:
    /// The searches and tables for boards of this size, made on first use, and told to heed `stop`.
    engine::Searchers& searchers_for(Size size, const std::stop_token& stop);

    EngineOptions options_;
    std::unique_ptr<engine::Searchers> searchers_;
};

}  // namespace sobremesa::connect4
