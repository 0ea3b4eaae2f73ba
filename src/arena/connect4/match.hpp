// A round robin of Conecta 4. docs/arena.md says how a teacher uses it.
#pragma once

#include <functional>
#include <span>

#include "arena/connect4/player.hpp"
#include "arena/standings.hpp"

namespace sobremesa::arena {

/// All that decides a match's games, but for who plays.
struct Settings {
    Conditions conditions;
    int games = 10;         ///< For each pair of entrants.
    int opening_discs = 3;  ///< Played at random before the entrants take over.
    std::uint64_t seed = 0;
};

/// A game that has ended.
struct Game : Outcome {
    connect4::Moves moves;  ///< The opening's included.
};

/// Plays the `pairings` of these entrants on some threads. `on_game` gets each as it ends, on any of them.
void play_games(const Settings& settings, std::span<const Entrant> entrants, std::span<const Pairing> pairings,
                int threads, const std::function<void(const Game&)>& on_game);

/// The table of the `games` of a round robin, with each entrant's Elo.
[[nodiscard]] Standings standings_of(std::span<const Entrant> entrants, std::span<const Game> games);

}  // namespace sobremesa::arena
