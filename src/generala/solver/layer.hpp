// The states of a two-player game, in layers. A state is the column of the player to move (the mover), that of the
// other (the waiter) and the waiter's lead. A layer holds the states that some number of turns lead to from one
// state, the root. Each turn leads from a layer to the next, so the game is solved from the last layer backwards.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "generala/solver/column.hpp"

namespace sobremesa::generala {

/// A game between two turns.
struct State {
    Column mover;
    Column waiter;
    int lead = 0;  ///< The waiter's total less the mover's.

    /// How many turns are left, if nobody rolls a Generala Real.
    [[nodiscard]] int turns_left() const { return mover.open_count() + waiter.open_count(); }
};

/// A column that a player may have in a layer.
struct Side {
    Column column;
    int most_gained = 0;    ///< The most that the player can have scored since the root.
    int most_to_come = 0;   ///< The most that the player can still score.
    bool real_wins = true;  ///< Whether a Generala Real would win for the player.
};

/// The place among the sides of a column that is one of them.
[[nodiscard]] std::size_t place_of(Column column, const std::vector<Side>& sides);

/// A mover and a waiter, by their places in a layer.
struct Pair {
    std::size_t mover = 0;
    std::size_t waiter = 0;
};

/// A run of consecutive leads.
struct Leads {
    int first = 0;
    int count = 0;

    /// The lead after the last.
    [[nodiscard]] int end() const { return first + count; }
};

/// The states of one layer: any of its movers against any of its waiters, at the leads that need work.
class Layer {
public:
    /// The layer that holds only the root.
    Layer(const State& root, const Rules& rules);

    /// The layer one turn later, in which the players have changed places.
    [[nodiscard]] Layer next() const;

    /// The house rules.
    [[nodiscard]] const Rules& rules() const { return rules_; }
    /// How many turns are left.
    [[nodiscard]] int turns_left() const { return State{movers_[0].column, waiters_[0].column}.turns_left(); }
    /// The columns that the mover may have, ascending.
    [[nodiscard]] const std::vector<Side>& movers() const { return movers_; }
    /// The columns that the waiter may have, ascending.
    [[nodiscard]] const std::vector<Side>& waiters() const { return waiters_; }

    /// The leads that can arise from the root and that points can still overturn. At any other lead that can arise,
    /// only a Generala Real changes the result.
    [[nodiscard]] Leads leads(const Side& mover, const Side& waiter) const {
        const int first = std::clamp(root_lead_ - mover.most_gained, -waiter.most_to_come, mover.most_to_come + 1);
        const int end = std::clamp(root_lead_ + waiter.most_gained + 1, first, mover.most_to_come + 1);
        return {first, end - first};
    }
    /// The same for a pair of this layer.
    [[nodiscard]] Leads leads(Pair pair) const { return leads(movers_[pair.mover], waiters_[pair.waiter]); }
    /// How many states need work.
    [[nodiscard]] std::size_t size() const;

private:
    /// A layer from its parts.
    Layer(std::vector<Side> movers, std::vector<Side> waiters, int root_lead, const Rules& rules);

    Rules rules_;
    std::vector<Side> movers_;
    std::vector<Side> waiters_;
    int root_lead_;  ///< The lead that this layer's waiter had at the root.
};

/// The layers from the root's own to the one with `turns_left`.
[[nodiscard]] std::vector<Layer> layers_from(const State& root, const Rules& rules, int turns_left);

}  // namespace sobremesa::generala
