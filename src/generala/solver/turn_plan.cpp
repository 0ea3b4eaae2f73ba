// Puts a turn to the kernel, and reads its answer as options.
#include "generala/solver/turn_plan.hpp"

#include <algorithm>
#include <stdexcept>

namespace sobremesa::generala {
namespace {

/// The numbers of the distinct keeps within a roll, largest first.
const std::vector<int>& keeps_within(const Dice& roll) {
    static const auto keeps = [] {
        std::vector<std::vector<int>> by_roll(handful_count);
        for (int whole = keep_count; whole < handful_count; ++whole) {
            for (int part = keep_count - 1; part >= 0; --part) {
                if (handfuls()[whole].dice.contains(handfuls()[part].dice)) by_roll[whole].push_back(part);
            }
        }
        return by_roll;
    }();
    return keeps[number_of(roll)];
}

}  // namespace

TurnPlan::TurnPlan(Column column, Rules rules, const Worth& worth, std::optional<float> generala_real)
    : column_(column), rules_(rules), graph_(&graph_of(column, rules)) {
    const std::vector<Ending> endings = endings_of(column, rules);
    scores_.reserve(endings.size());
    std::array<float, claim_count> claims{};
    for (const auto& [claim, row, score] : endings) {
        scores_.push_back({row, score, worth(row, score)});
        claims[claim] = std::max(claims[claim], scores_.back().worth);
    }
    if (generala_real) claims[generala_real_claim] = *generala_real;
    generala_real_ = std::ranges::max(claims);
    values_ = solve_turn(*graph_, claims);
}

std::vector<Option> TurnPlan::options(const Throw& thrown) const {
    if (!thrown.is_valid()) throw std::invalid_argument("a throw is five dice on roll 1, 2 or 3");
    if (thrown.is_generala_real()) return {{Row::generala, generala_real_points, generala_real_}};
    const std::vector<int>& keeps = keeps_within(thrown.dice);
    std::vector<Option> legal;
    legal.reserve(max_rows + keeps.size());
    for (const Row row : rows_of(rules_)) {
        if (!column_.is_open(row)) continue;
        const int score = points(thrown, row, rules_, column_.is_armed());
        legal.push_back({row, score, score_value(row, score)});
    }
    if (thrown.roll < rolls_per_turn) {
        for (const int keep : keeps) legal.push_back({handfuls()[keep].dice, 0, keep_value(keep, thrown.roll)});
    }
    return legal;
}

double TurnPlan::value_of(const Option& option, const Throw& thrown) const {
    if (thrown.is_generala_real()) return generala_real_;
    if (const Dice* kept = std::get_if<Dice>(&option.choice)) return keep_value(number_of(*kept), thrown.roll);
    return score_value(std::get<Row>(option.choice), option.points);
}

double TurnPlan::score_value(Row row, int score) const {
    const auto matches = [&](const Score& known) { return known.row == row && known.points == score; };
    return std::ranges::find_if(scores_, matches)->worth;
}

}  // namespace sobremesa::generala
