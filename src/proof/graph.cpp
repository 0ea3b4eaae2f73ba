// Drawing the conclusions from the jobs' answers.
#include "proof/graph.hpp"

#include <algorithm>
#include <functional>
#include <unordered_set>

namespace sobremesa::proof {
namespace {

/// Who wins, or -1 for a draw, if that needs no search.
std::optional<int> plain_winner(const Position& position) {
    if (position.is_over()) return position.winner().value_or(-1);
    if (position.immediate_threats(position.mover()) != 0) return position.player_to_move();
    if (position.safe_moves() == 0) return 1 - position.player_to_move();
    return std::nullopt;
}

}  // namespace

Node& Graph::at(const Position& position) {
    Node*& node = by_key_[folded_key(position)];
    if (node != nullptr) return *node;
    node = &nodes_.emplace_back(Node{.position = position, .is_split = !is_claimants(position)});
    if (const std::optional<int> winner = plain_winner(position)) {
        node->answer = winner == claimant_ ? Answer::win : Answer::no_win;
        node->is_leaf = true;
    }
    return *node;
}

bool Graph::add(const Report& report) {
    Position position(size_);
    Node* node = &at(position);
    for (const int column : report.moves) {
        position = position.after(column);
        node->is_split = true;  // Its own report may have been lost.
        node->spent += report.nodes;
        if (node->workers == 0) node->choice = &at(position);  // An earlier run chose it.
        node = &at(position);
    }
    if (report.answer == Answer::open) {
        node->is_split = true;
        if (report.column && position.can_play(*report.column)) node->choice = &at(position.after(*report.column));
        return true;
    }
    if (node->answer != Answer::open) return node->answer == report.answer;
    node->answer = report.answer;
    node->is_leaf = true;
    return true;
}

void Graph::settle(Node& node) {
    if (node.answer != Answer::open || !node.is_split) return;
    for (auto safe = node.edges.empty() ? node.position.safe_moves() : 0; safe != 0; safe &= safe - 1) {
        const int column = node.position.shape().column_of(safe);
        Node* const child = &at(node.position.after(column));
        if (std::ranges::count(node.edges, child, &Node::Edge::child) == 0) node.edges.push_back({child, column});
    }
    const auto any_child = [&](Answer answer) {
        return std::ranges::any_of(node.edges, [&](const Node::Edge& edge) { return edge.child->answer == answer; });
    };
    if (any_child(wanted(node.position))) {
        node.answer = wanted(node.position);
    } else if (!any_child(Answer::open)) {
        node.answer = node.edges.front().child->answer;
    }
}

void Graph::settle_all(Node& node) {
    std::unordered_set<const Node*> visited;
    const std::function<void(Node&)> visit = [&](Node& reached) {
        if (!visited.insert(&reached).second) return;
        // The last child to be worked on has mostly settled it, which spares expanding the others.
        settle(reached);
        if (reached.answer == Answer::open && reached.choice != nullptr) visit(*reached.choice);
        for (const Node::Edge& edge : reached.edges) {
            settle(reached);
            if (reached.answer == Answer::open) visit(*edge.child);
        }
        settle(reached);
    };
    visit(node);
}

}  // namespace sobremesa::proof
