// The exact search where it is quick, and the estimate elsewhere.
#include "generala/solver/multiplayer.hpp"

#include <stdexcept>
#include <utility>

#include "generala/solver/endgame.hpp"
#include "generala/solver/estimate.hpp"
#include "generala/solver/reachable.hpp"

namespace sobremesa::generala {

Advice advice_to_win(const Sheet& sheet) {
    if (why_unreachable(sheet) || sheet.is_finished()) throw std::invalid_argument("nobody is to move on the sheet");
    if (auto solved = solve_endgame(sheet)) return {std::move(solved->turn), float_noise};
    return {estimate_turn(sheet), float_noise, true};
}

std::vector<double> shares_of_win(const Sheet& sheet) {
    if (why_unreachable(sheet)) throw std::invalid_argument("no game reaches the sheet");
    if (sheet.is_finished()) {
        const std::vector<int> winners = sheet.winners();
        std::vector<double> shares(sheet.players());
        for (const int winner : winners) shares[winner] = 1 / static_cast<double>(winners.size());
        return shares;
    }
    const auto solved = solve_endgame(sheet);
    return solved ? solved->shares : estimate_shares(sheet);
}

}  // namespace sobremesa::generala
