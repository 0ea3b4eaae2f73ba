// Alpha-beta, in which a move costs a ply and as much again as the network doubts it.
#include "connect4/solver/look_ahead.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace sobremesa::connect4 {
namespace {

/// A ply, in the unit of the network's doubts.
constexpr int ply_cost = 100;
/// The rating of a win that was seen, and the most that the network's word is worth.
constexpr int seen_win = 800;
constexpr int surest_rating = 700;

/// The rating of a safe move, with so much `reach` left. Outside (alpha, beta) it is only a bound.
int rate_move(network::Evaluator& evaluator, const network::Node& node, int cell, int reach, int alpha, int beta) {
    const network::Node next = node.after(cell);
    const Cells safe = next.board.safe_moves();
    if (safe == 0) return next.board.empty == 0 ? 0 : seen_win;
    if ((safe & (safe - 1)) == 0) return -rate_move(evaluator, next, first_cell(safe), reach, -beta, -alpha);
    if (reach <= 0) return -std::clamp(evaluator.rating(next), -surest_rating, surest_rating);

    const network::Merits merits = evaluator.merits(next);
    std::array<std::pair<int, int>, max_side> room{};
    std::size_t count = 0;
    network::for_each_cell(safe, [&](int reply) { room[count++] = {merits[reply / network::frame.stride], reply}; });
    const std::span replies = std::span(room).first(count);
    std::ranges::sort(replies, std::greater{});
    int worst = seen_win;
    for (const auto& [merit, reply] : replies) {
        const int doubt = replies.front().first - merit;
        if (doubt > reach || worst <= alpha) break;
        const int left = reach - ply_cost - doubt;
        worst = std::min(worst, -rate_move(evaluator, next, reply, left, -std::min(beta, worst), -alpha));
    }
    return worst;
}

}  // namespace

int look_ahead(network::Evaluator& evaluator, const network::Node& node, int cell, int plies) {
    return rate_move(evaluator, node, cell, plies * ply_cost, -seen_win, seen_win);
}

}  // namespace sobremesa::connect4
