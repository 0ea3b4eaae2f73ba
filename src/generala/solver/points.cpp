// Puts the sheet's column to the game of one player.
#include "generala/solver/points.hpp"

#include <stdexcept>

#include "generala/solver/solitaire.hpp"

namespace sobremesa::generala {

double expected_total(const Sheet& sheet, int player) {
    return sheet.total(player) + double{Solitaire::under(sheet.rules())->expected_points(Column(sheet, player))};
}

std::vector<Option> options_for_points(const Sheet& sheet, const Throw& thrown) {
    if (sheet.is_finished()) throw std::invalid_argument("the game is over");
    const int player = sheet.player_to_move();
    std::vector<Option> options = plan_for_points(Column(sheet, player), sheet.rules()).options(thrown);
    const int total = sheet.total(player);
    for (Option& option : options) option.value += total;
    rank(options, points_noise);
    return options;
}

TurnPlan plan_for_points(Column column, Rules rules, float foresight) {
    return Solitaire::under(rules)->plan(column, foresight);
}

}  // namespace sobremesa::generala
