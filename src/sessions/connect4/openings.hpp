// What is known of a position as an opening: how a player's own games went on from it, and what the course says.
#pragma once

#include "connect4/course/repertoire.hpp"
#include "sessions/connect4/player.hpp"

namespace sobremesa::sessions {

/// One column of a position.
struct Branch {
    int column = 0;
    bool is_foreseen = false;  ///< The course plays it, or expects it of level 5.
    int won = 0;               ///< Of the player's finished games that went on by it.
    int drawn = 0;
    int lost = 0;

    /// How many such games there are.
    [[nodiscard]] int games() const { return won + drawn + lost; }
};

/// A position among the openings.
struct Opening {
    bool is_foreseen = false;      ///< It is in a game between the course and level 5.
    std::vector<Branch> branches;  ///< The columns that are foreseen or have been played, left to right.
};

/// The opening that `game` has reached. One of the `played` games counts if it had the same discs with the same side to
/// move, in any order or in a mirror.
[[nodiscard]] Opening opening_of(const storage::Replay& game, std::span<const Connect4Entry> played,
                                 connect4::Defences& defences);

}  // namespace sobremesa::sessions
