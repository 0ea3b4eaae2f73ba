// Hands each request to the part of the engine that answers it.
#include "connect4/engine/engine.hpp"

#include <algorithm>
#include <stdexcept>

#include "connect4/engine/casual.hpp"
#include "connect4/engine/master.hpp"
#include "connect4/engine/searchers.hpp"

namespace sobremesa::connect4 {
namespace {

/// Throws if there is no move left to think about.
void require_unfinished(const Position& position) {
    if (position.is_over()) throw std::invalid_argument("the game is over");
}

/// The moment to stop thinking, a little before `time` is up so that the answer is out by then.
Limits::Clock::time_point deadline_for(std::chrono::milliseconds time) {
    const std::chrono::microseconds allowed = std::clamp<std::chrono::milliseconds>(time, {}, std::chrono::years{1});
    return Limits::Clock::now() + allowed - allowed / 50;
}

}  // namespace

Engine::Engine(EngineOptions options) : options_(options) {}
Engine::~Engine() = default;
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;

int Engine::choose(const Position& position, int level, std::chrono::milliseconds time, Random& random,
                   const std::stop_token& stop) {
    require_unfinished(position);
    if (!is_level(level)) throw std::invalid_argument("no such level");
    if (level < highest_level) return engine::casual_move(position, level, random);
    return engine::master_move(searchers_for(position.size(), stop), position, {.deadline = deadline_for(time)});
}

Analysis Engine::analyze(const Position& position, const AnalysisLimits& limits, const std::stop_token& stop) {
    require_unfinished(position);
    const auto deadline = limits.time ? std::optional(deadline_for(*limits.time)) : std::nullopt;
    return engine::analyze(searchers_for(position.size(), stop), position, {deadline, limits.work},
                           options_.use_book && options_.cites_proofs);
}

engine::Searchers& Engine::searchers_for(Size size, const std::stop_token& stop) {
    if (!searchers_ || searchers_->size() != size) {
        searchers_ = std::make_unique<engine::Searchers>(size, options_.threads, options_.use_book);
    }
    searchers_->watch(stop);
    return *searchers_;
}

}  // namespace sobremesa::connect4
