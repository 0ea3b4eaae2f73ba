// What the network thinks of the positions of a search. About half of them come up again, by another road or at the
// next depth, so its answers are remembered. For the others, the sum of the lines is brought up to date disc by disc.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "connect4/network/network.hpp"

namespace sobremesa::connect4::network {

/// A board, and the way that a search came to it.
struct Node {
    /// The node of `start`. It borrows the one that it comes `from`, if any.
    explicit Node(const Board& start, const Node* from = nullptr) : board(start), hash(start.hash()), parent(from) {}

    /// The node after a disc on a playable cell.
    [[nodiscard]] Node after(int cell) const {
        Board next = board;
        next.play(cell);
        return Node(next, this);
    }

    Board board;
    std::uint64_t hash;
    const Node* parent;
};

/// For each column with a safe move, the log of the chance that it is the best, in hundredths. Only the differences
/// between them mean anything.
using Merits = std::array<std::int16_t, max_side>;

/// Rates the positions of one size with one network, on one thread. No answer depends on what was asked before.
class Evaluator {
public:
    /// An evaluator that borrows `network`.
    Evaluator(const Network& network, Size size);

    /// Starts to bring from memory what is remembered of a node.
    void prefetch(const Node& node) const { __builtin_prefetch(&memos_[node.hash & (memos_.size() - 1)]); }

    /// The log-odds that the side to move wins, in hundredths.
    [[nodiscard]] int rating(const Node& node) { return memo_of(node).rating; }

    /// The merits of the safe moves.
    [[nodiscard]] Merits merits(const Node& node);

private:
    /// What was answered about one board.
    struct alignas(32) Memo {
        std::uint64_t hash = 0;
        std::int16_t rating = 0;
        std::optional<std::int8_t> merits_after;  ///< The board's `last_cell` when it got its merits, which use that.
        Merits merits{};
    };
    /// The lines of a board, and the sum of their features' rows.
    struct Lines {
        alignas(64) Row sum{};
        LineContents contents{};
        std::array<Cells, 2> discs{};  ///< The first player's and the second's.
    };
    /// What the network has seen in a node.
    struct Sight {
        /// Looks at a node.
        Sight(Evaluator& evaluator, const Node& node);

        std::uint64_t hash;
        ColumnFeatures columns;
        Activations activations;
    };

    /// The memo of a node.
    Memo& memo_of(const Node& node) {
        Memo& memo = memos_[node.hash & (memos_.size() - 1)];
        return memo.hash == node.hash ? memo : new_memo(node);
    }
    /// Rates a node, in place of whichever had its memo.
    Memo& new_memo(const Node& node);
    /// The lines of a node, made from those of its nearest ancestor.
    const Lines& lines_of(const Node& node);

    const Network* network_;
    Features features_;
    std::vector<Memo> memos_;  ///< A power of two of them, which grows as they are used.
    std::size_t memos_written_ = 0;
    std::vector<Lines> lines_;  ///< Of the last node with each number of discs, or else of the empty board.
    std::optional<Sight> last_sight_;
};

}  // namespace sobremesa::connect4::network
