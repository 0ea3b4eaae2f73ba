// Expanding a node: all its children are made, bounded, outlined and ranked at once, one in each lane of a vector.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "connect4/solver/move_order.hpp"
#include "connect4/solver/node.hpp"
#include "connect4/solver/outline.hpp"

namespace sobremesa::connect4 {

/// Room for a child for each column, in whole vectors of up to 8 lanes.
inline constexpr std::size_t max_lanes = 16;

/// One number for each child.
using PerChild = std::array<std::int64_t, max_lanes>;

/// One set of cells for each child, with each 64-bit word in its own array, as vectors load them.
template <class Bits>
struct CellsPerChild {
    /// One child's set.
    [[nodiscard]] Bits operator[](int child) const {
        Bits cells = static_cast<std::uint64_t>(words[0][child]);
        if constexpr (sizeof(Bits) > 8) cells |= Bits{static_cast<std::uint64_t>(words[1][child])} << 64;
        return cells;
    }

    std::array<PerChild, sizeof(Bits) / 8> words;
};

/// The positions after each move of a node and all the forced moves that follow it.
template <class Bits>
struct alignas(64) Children {
    /// One child as a node.
    [[nodiscard]] Node<Bits> node(int child) const {
        return {mover[child], rival[child], rival_threats[child], moves[child], static_cast<int>(empties[child])};
    }

    /// One child's outline.
    [[nodiscard]] Outline<Bits> outline(int child) const {
        return {mover_outline[child], rival_outline[child], static_cast<int>(empties[child])};
    }

    CellsPerChild<Bits> first_move;  ///< The parent's move that leads to the child.
    CellsPerChild<Bits> mover;
    CellsPerChild<Bits> rival;
    CellsPerChild<Bits> mover_threats;
    CellsPerChild<Bits> rival_threats;
    CellsPerChild<Bits> moves;
    CellsPerChild<Bits> mover_outline;  ///< See `Outline`.
    CellsPerChild<Bits> rival_outline;
    PerChild empties;
    PerChild priority;  ///< Set by `rank`: the higher, the sooner the child should be searched.
};

/// How a node's children stand against a goal, for the node's player. The rules that need no search settle some.
struct Standing {
    int score;      ///< At least the goal if a child reaches it. Else the most that those that are not open can score.
    unsigned open;  ///< A bit for each child that needs a search; or just the one for the child that reaches the goal.
};

/// The masks that the expansion needs.
template <class Bits>
struct Layout : Shape<Bits> {
    /// The masks of a board that fits in `Bits`.
    explicit constexpr Layout(Size board_size)
        : Shape<Bits>(board_size),
          spare(this->bottom << board_size.rows),
          follow_rows(this->alternate_rows(board_size.rows - 1)) {}

    Bits spare;        ///< The spare bit above each column.
    Bits follow_rows;  ///< The top row, and every second row below it.
};

/// The vector code for one width of board and one instruction set.
template <class Bits>
struct Expander {
    /// Makes the children and judges them against `goal`. They are incomplete if one of them reaches it.
    Standing (*expand)(const Layout<Bits>& layout, const Node<Bits>& node, int goal, Children<Bits>& children);
    /// Sets the priority of the `open` children of `node`.
    void (*rank)(const Layout<Bits>& layout, const Node<Bits>& node, const Weights& weights, unsigned open,
                 Children<Bits>& children);
};

/// The expander for this processor and boards of `size`.
template <class Bits>
[[nodiscard]] Expander<Bits> choose_expander(Size size);
template <>
Expander<std::uint64_t> choose_expander(Size size);
template <>
Expander<Cells> choose_expander(Size size);

}  // namespace sobremesa::connect4
