// Solves the game of one player, column by column.
#include "generala/solver/points.hpp"

#include <mutex>
#include <stdexcept>

namespace sobremesa::generala {
namespace {

/// The points to come in each column, by its code; negative for a column that has not been solved.
using Prospects = std::vector<float>;

/// Solves the column and all that follow from it.
float solve_column(Column column, Rules rules, Prospects& prospects) {
    float& prospect = prospects[column.code()];
    if (prospect >= 0) return prospect;
    const auto worth = [&](Row row, int score) {
        return static_cast<float>(score) + solve_column(column.after(row, score), rules, prospects);
    };
    prospect = column.open_count() == 0 ? 0 : static_cast<float>(TurnPlan(column, rules, worth).start());
    return prospect;
}

/// Every column's prospect under the rules, solved on first need. The columns with GD include those without it.
const Prospects& prospects_under(Rules rules) {
    struct Solved {
        std::once_flag once;
        Prospects prospects = Prospects(Column::code_count, -1);
    };
    static std::array<Solved, 2> by_ace;
    Solved& solved = by_ace[rules.ace_straight ? 1 : 0];
    std::call_once(solved.once, [&] { solve_column(Column(Sheet({.doble = true}), 0), rules, solved.prospects); });
    return solved.prospects;
}

}  // namespace

double expected_total(const Sheet& sheet, int player) {
    return sheet.total(player) + double{prospects_under(sheet.rules())[Column(sheet, player).code()]};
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
    const Prospects& prospects = prospects_under(rules);
    const auto worth = [&](Row row, int score) {
        return static_cast<float>(score) + foresight * prospects[column.after(row, score).code()];
    };
    return {column, rules, worth};
}

}  // namespace sobremesa::generala
