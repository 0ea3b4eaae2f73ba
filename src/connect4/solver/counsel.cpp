// Turning the network's opinions into priorities.
#include "connect4/solver/counsel.hpp"

#include <algorithm>
#include <bit>

#include "connect4/solver/look_ahead.hpp"

namespace sobremesa::connect4 {
namespace {

/// The surer the network is of a win, the sooner that tends to come.
constexpr double rating_per_point = 200;
/// Advice is given at the depths whose searches have taken so many nodes, on average.
constexpr std::uint64_t worthwhile_nodes = 200;
/// What a hundredth in the network's log of a move's chance adds to its priority, in tenths.
constexpr int tenths_per_merit = 26;
/// Where searches have taken so many nodes, it rates each move too. For each doubling of that it looks a ply further.
constexpr std::uint64_t nodes_to_look_ahead = 4000;
constexpr int most_plies = 10;
/// What a point of that rating adds to the priority.
constexpr int priority_per_rating = 10;

}  // namespace

template <class Bits>
bool Counsel<Bits>::advise(const Node<Bits>& node, int depth, std::uint64_t spent, unsigned open,
                           Children<Bits>& children) {
    const Costs costs = costs_[depth];
    if (costs.nodes < worthwhile_nodes * costs.searches) return false;
    const std::uint64_t at_stake = costs.searches == 0 ? spent : std::min(spent, costs.nodes / costs.searches);
    const int plies = std::min(static_cast<int>(std::bit_width(at_stake / nodes_to_look_ahead)) - 1, most_plies);

    const network::Node& reached = reach(node);
    std::array<int, max_side> merits{};
    evaluator_->weigh_moves(reached, evaluator_->appraise(reached), reached.board.safe_moves(),
                            [&](int cell, int merit) { merits[cell / network::frame.stride] = merit; });
    for (; open != 0; open &= open - 1) {
        const int child = std::countr_zero(open);
        const int column = layout_->column_of(children.first_move[child]);
        const int cell = first_cell(reached.board.playable() & network::frame.column(column));
        const int rating = plies >= 0 ? look_ahead(*evaluator_, reached, cell, plies) : 0;
        children.priority[child] += merits[column] * tenths_per_merit / 10 + rating * priority_per_rating;
    }
    return plies >= 0;
}

template <class Bits>
double Counsel<Bits>::estimate(const Node<Bits>& node) {
    const network::Node& reached = reach(node);
    return evaluator_->appraise(reached).rating / rating_per_point;
}

template <class Bits>
const network::Node& Counsel<Bits>::reach(const Node<Bits>& node) {
    if (!evaluator_) {
        evaluator_.emplace(network::Network::embedded(), layout_->size);
        line_.push_back(evaluator_->node_of(Position(layout_->size)));
    }
    const network::Board board(*layout_, node.mover, node.rival);
    const auto leads_here = [&](const network::Board& earlier) {
        return ((earlier.discs_of(0) & ~board.discs_of(0)) | (earlier.discs_of(1) & ~board.discs_of(1))) == 0;
    };
    while (!leads_here(line_.back().board)) line_.pop_back();
    if (line_.back().board.discs < board.discs) line_.push_back(evaluator_->grown(line_.back(), board));
    return line_.back();
}

template class Counsel<std::uint64_t>;
template class Counsel<Cells>;

}  // namespace sobremesa::connect4
