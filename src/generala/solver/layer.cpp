// Finds the columns of each layer.
#include "generala/solver/layer.hpp"

#include <cassert>
#include <utility>

namespace sobremesa::generala {
namespace {

/// The side that has `column`, after gaining at most `most_gained`.
Side side_with(Column column, int most_gained, const Rules& rules) {
    return {column, most_gained, column.most_to_come(rules), column.real_wins(rules)};
}

/// The columns that one more turn can leave, ascending, each with the most that any way to it gains.
std::vector<Side> after_one_turn(const std::vector<Side>& sides, const Rules& rules) {
    std::vector<Side> next;
    for (const Side& side : sides) {
        for (const Row row : rows_of({.doble = true})) {
            if (!side.column.is_open(row)) continue;
            const int most = row == Row::doble && !side.column.is_armed() ? 0 : most_in(row, rules);
            for (const int score : {0, most}) {
                next.push_back({side.column.after(row, score), side.most_gained + score});
            }
        }
    }
    std::ranges::sort(next, {}, [](const Side& side) { return std::pair(side.column, -side.most_gained); });
    next.erase(std::ranges::unique(next, {}, &Side::column).begin(), next.end());
    for (Side& side : next) side = side_with(side.column, side.most_gained, rules);
    return next;
}

}  // namespace

std::size_t place_of(Column column, const std::vector<Side>& sides) {
    const auto side = std::ranges::lower_bound(sides, column, {}, &Side::column);
    assert(side != sides.end() && side->column == column);
    return side - sides.begin();
}

Layer::Layer(const State& root, const Rules& rules)
    : Layer({side_with(root.mover, 0, rules)}, {side_with(root.waiter, 0, rules)}, root.lead, rules) {}

Layer::Layer(std::vector<Side> movers, std::vector<Side> waiters, int root_lead, const Rules& rules)
    : rules_(rules), movers_(std::move(movers)), waiters_(std::move(waiters)), root_lead_(root_lead) {
    [[maybe_unused]] const int more_open = movers_[0].column.open_count() - waiters_[0].column.open_count();
    assert(more_open == 0 || more_open == 1);
}

Layer Layer::next() const { return {waiters_, after_one_turn(movers_, rules_), -root_lead_, rules_}; }

std::size_t Layer::size() const {
    std::size_t states = 0;
    for (const Side& mover : movers_) {
        for (const Side& waiter : waiters_) states += leads(mover, waiter).count;
    }
    return states;
}

std::vector<Layer> layers_from(const State& root, const Rules& rules, int turns_left) {
    std::vector<Layer> layers{Layer(root, rules)};
    while (layers.back().turns_left() > turns_left) layers.push_back(layers.back().next());
    return layers;
}

}  // namespace sobremesa::generala
