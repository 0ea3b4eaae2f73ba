// Asking the network for what is not remembered.
#include "connect4/network/evaluator.hpp"

#include <algorithm>
#include <limits>

namespace sobremesa::connect4::network {
namespace {

/// A short search should not pay for the memory of a long one.
constexpr std::size_t fewest_memos = 1 << 10;
constexpr std::size_t most_memos = 1 << 16;
constexpr std::size_t memo_growth = 8;

/// A number of hundredths, as a memo holds it.
std::int16_t for_memo(int hundredths) {
    constexpr int most = std::numeric_limits<std::int16_t>::max();
    return static_cast<std::int16_t>(std::clamp(hundredths, -most, most));
}

}  // namespace

Evaluator::Evaluator(const Network& network, Size size)
    : network_(&network), features_(size), memos_(fewest_memos), lines_(size.cells() + 1) {}

Evaluator::Sight::Sight(Evaluator& evaluator, const Node& node)
    : hash(node.hash),
      columns(evaluator.features_.of_columns(node.board)),
      activations(evaluator.network_->activate(evaluator.lines_of(node).sum, columns.items())) {}

Merits Evaluator::merits(const Node& node) {
    Memo& memo = memo_of(node);
    if (memo.merits_after == node.board.last_cell) return memo.merits;
    const Sight& seen = last_sight_ && last_sight_->hash == node.hash ? *last_sight_ : last_sight_.emplace(*this, node);
    const LineContents& lines = lines_of(node).contents;
    const Hidden context = network_->policy.inputs(seen.activations);
    for_each_cell(node.board.safe_moves(), [&](int cell) {
        const MoveFeatures move = features_.of_move(node.board, lines, seen.columns, cell);
        memo.merits[cell / frame.stride] =
            for_memo(network_->policy.answer(context, network_->move_rows, move.items()));
    });
    memo.merits_after = static_cast<std::int8_t>(node.board.last_cell);
    return memo.merits;
}

Evaluator::Memo& Evaluator::new_memo(const Node& node) {
    if (++memos_written_ > memos_.size() && memos_.size() < most_memos) memos_.assign(memos_.size() * memo_growth, {});
    const int log_odds = network_->value.answer(network_->value.inputs(last_sight_.emplace(*this, node).activations));
    const std::int16_t rating = for_memo(node.board.discs % 2 == 0 ? log_odds : -log_odds);
    return memos_[node.hash & (memos_.size() - 1)] = {.hash = node.hash, .rating = rating};
}

const Evaluator::Lines& Evaluator::lines_of(const Node& node) {
    const std::array discs{node.board.discs_of(0), node.board.discs_of(1)};
    Lines& lines = lines_[node.board.discs];
    if (lines.discs[0] == discs[0] && lines.discs[1] == discs[1]) return lines;
    const Lines* ancestor = node.parent != nullptr ? &lines_of(*node.parent) : &lines;
    while (((ancestor->discs[0] & ~discs[0]) | (ancestor->discs[1] & ~discs[1])) != 0) --ancestor;
    lines = *ancestor;
    for (const int player : {0, 1}) {
        for_each_cell(discs[player] & ~lines.discs[player], [&](int cell) {
            const LineChanges changes = features_.add_disc(lines.contents, cell, player);
            network_->exchange(lines.sum, changes.added.items(), changes.removed.items());
        });
    }
    lines.discs = discs;
    return lines;
}

}  // namespace sobremesa::connect4::network
