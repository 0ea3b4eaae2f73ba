// What level 5 may answer as the second player of the classic board, in a game that it is losing. With time enough it
// loses as late as it can, and among such columns leaves the fewest ways to win. But it has a second, on any device, so
// in the opening it may pick any column that a short search cannot show to lose sooner.
#pragma once

#include <cstddef>
#include <unordered_map>

#include "connect4/course/finishing.hpp"
#include "connect4/rules/position_key.hpp"
#include "connect4/solver/solver.hpp"

namespace sobremesa::connect4 {

/// Whether that number is its mirror image's, and not its own.
[[nodiscard]] bool is_folded_over(const Position& position);

/// Solves those games, and remembers its answers. They follow from the position alone.
class Defences {
public:
    /// With more discs than this, level 5 solves the game in a small part of its time.
    static constexpr int opening_discs = 17;
    /// The nodes of a short search.
    static constexpr std::uint64_t short_search = 15'000;

    /// One whose solver takes this much memory at most.
    explicit Defences(std::size_t memory_bytes = std::size_t{16} << 20) : solver_({.memory_bytes = memory_bytes}) {}

    /// Whether the player to move wins by force with a playable column.
    [[nodiscard]] bool wins_with(const Position& position, int column);
    /// The columns that level 5 may play after some moves, which leave it to move and lost. Left to right.
    [[nodiscard]] std::vector<int> after(const Moves& moves);

private:
    /// The same, worked out.
    [[nodiscard]] std::vector<int> find(const Position& position);

    Solver solver_;
    std::unordered_map<Cells, bool, CellsHash> is_lost_;               ///< For the player to move, by `folded_key`.
    std::unordered_map<Cells, std::vector<int>, CellsHash> defences_;  ///< The same.
};

}  // namespace sobremesa::connect4
