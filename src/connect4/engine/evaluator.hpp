// Keeps the network's sum up to date disc by disc, so that rating a position does not start from nothing.
#pragma once

#include <algorithm>

#include "connect4/engine/network.hpp"
#include "connect4/engine/rating.hpp"

namespace sobremesa::connect4::engine {

/// A board with its lines, and the sum of their features' rows.
struct Node {
    alignas(64) Row line_sum;
    LineContents lines;
    Board board;
};

/// Rates the positions of one size with one network.
class Evaluator {
public:
    /// An evaluator that borrows `network`.
    Evaluator(const Network& network, Size size) : network_(&network), features_(size) {}

    /// The node of a position.
    [[nodiscard]] Node node_of(const Position& position) const {
        Node node{{}, {}, Board(position)};
        for_each_cell(node.board.mover, [&](int cell) { add_disc(node, cell, position.player_to_move()); });
        for_each_cell(node.board.rival, [&](int cell) { add_disc(node, cell, 1 - position.player_to_move()); });
        return node;
    }

    /// The node after a disc on `cell`, which must be playable and not connect four.
    [[nodiscard]] Node after(const Node& node, int cell) const {
        Node next = node;
        add_disc(next, cell, node.board.discs % 2);
        next.board.play(cell);
        return next;
    }

    /// The network's estimate for the side to move, as a rating.
    [[nodiscard]] int estimate(const Node& node) const {
        alignas(64) Row sum = node.line_sum;
        alignas(64) Hidden hidden;
        const float log_odds = network_->evaluate(features_.of_columns(node.board).items(), sum, hidden);
        const int rating = std::clamp(static_cast<int>(log_odds * rating_per_log_odds), -max_estimate, max_estimate);
        return node.board.discs % 2 == 0 ? rating : -rating;
    }

private:
    /// Updates the lines and their sum for a disc of `player`.
    void add_disc(Node& node, int cell, int player) const {
        const LineChanges changes = features_.add_disc(node.lines, cell, player);
        network_->exchange(node.line_sum, changes.added.items(), changes.removed.items());
    }

    const Network* network_;
    Features features_;
};

}  // namespace sobremesa::connect4::engine
