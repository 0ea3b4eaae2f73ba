// Comparing the players' open rows.
#include "generala/rules/turn_order.hpp"

#include <algorithm>
#include <numeric>

namespace sobremesa::generala {
namespace {

/// How many turns a player has had more than whoever has had fewest.
std::size_t turns_ahead(const Sheet& sheet, int player) {
    std::size_t most_open = 0;
    for (int other = 0; other < sheet.players(); ++other)
        most_open = std::max(most_open, sheet.open_rows(other).size());
    return most_open - sheet.open_rows(player).size();
}

}  // namespace

bool are_turns_even(const Sheet& sheet) {
    for (int player = 0; player < sheet.players(); ++player) {
        if (turns_ahead(sheet, player) > 1) return false;
    }
    return true;
}

std::vector<int> players_due(const Sheet& sheet) {
    std::vector<int> due;
    for (int player = 0; player < sheet.players(); ++player) {
        if (turns_ahead(sheet, player) == 0) due.push_back(player);
    }
    return due;
}

std::optional<int> mover_by_columns(const Sheet& sheet) {
    std::vector<int> movers = players_due(sheet);
    std::erase_if(
        movers, [&](int player) { return turns_ahead(sheet, (player + sheet.players() - 1) % sheet.players()) == 0; });
    if (movers.size() > 1) return std::nullopt;
    return movers.empty() ? 0 : movers.front();
}

std::vector<int> order_for_mover(const Sheet& sheet, int mover) {
    std::vector<int> order(sheet.players());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::rotate(order, order.begin() + mover);
    const auto due = std::ranges::stable_partition(order, [&](int player) { return turns_ahead(sheet, player) > 0; });
    if (!mover_by_columns(sheet)) std::sort(order.begin(), due.begin());
    return order;
}

}  // namespace sobremesa::generala
