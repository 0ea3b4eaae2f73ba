// Expectimax in doubles.
#include "generala/solver/plain_search.hpp"

#include <algorithm>

#include "generala/solver/support/cases.hpp"

namespace sobremesa::generala {
namespace {

/// The rolls, and for each keep the chance of each roll that holds it.
struct Odds {
    std::vector<Dice> rolls;
    std::map<std::string, std::map<std::size_t, double>> after_keep;
};

/// Throws the missing dice in every order, and adds up the chance of each result.
void throw_rest(const Dice& dice, double chance, std::vector<Dice>& rolls, std::map<std::size_t, double>& chances) {
    if (dice.size() == dice_count) {
        if (std::ranges::count(rolls, dice) == 0) rolls.push_back(dice);
        chances[std::ranges::find(rolls, dice) - rolls.begin()] += chance;
        return;
    }
    for (int face = 1; face <= face_count; ++face) {
        Dice more = dice;
        more.add(face);
        throw_rest(more, chance / face_count, rolls, chances);
    }
}

/// Adds the odds of a keep and of every larger one.
void add_keeps(const Dice& kept, Odds& odds) {
    if (kept.size() == dice_count || odds.after_keep.contains(name_of(kept))) return;
    throw_rest(kept, 1, odds.rolls, odds.after_keep[name_of(kept)]);
    for (int face = 1; face <= face_count; ++face) {
        Dice more = kept;
        more.add(face);
        add_keeps(more, odds);
    }
}

/// The odds of every keep.
const Odds& all_odds() {
    static const Odds odds = [] {
        Odds found;
        add_keeps({}, found);
        return found;
    }();
    return odds;
}

/// The mean of the rolls' values, by their chances.
double mean_by(const std::map<std::size_t, double>& chances, const std::vector<double>& values) {
    double mean = 0;
    for (const auto& [roll, chance] : chances) mean += chance * values[roll];
    return mean;
}

/// Numbers that are equal for sheets with the same future.
std::vector<int> key_of(const Sheet& sheet) {
    std::vector<int> key{sheet.total(0) - (sheet.players() > 1 ? sheet.total(1) : 0)};
    for (int player = 0; player < sheet.players(); ++player) {
        for (const Row row : sheet.open_rows(player)) key.push_back(index_of(row));
        key.push_back(sheet.has_generala(player) ? -1 : -2);
    }
    return key;
}

}  // namespace

double PlainSearch::value(const Sheet& sheet) {
    const std::vector<int> key = key_of(sheet);
    if (!known_.contains(key)) known_[key] = mean_by(all_odds().after_keep.at("keep "), rolls(sheet, 1));
    return known_[key];
}

std::map<std::string, double> PlainSearch::options(const Sheet& sheet, const Throw& thrown) {
    std::map<std::string, double> values;
    for (const Row row : sheet.open_rows(sheet.player_to_move()))
        values[name_of(row)] = after_scoring(sheet, thrown, row);
    if (thrown.roll == rolls_per_turn) return values;
    const RollValues next = rolls(sheet, thrown.roll + 1);
    const std::size_t rolled = std::ranges::find(all_odds().rolls, thrown.dice) - all_odds().rolls.begin();
    for (const auto& [keep, chances] : all_odds().after_keep) {
        if (chances.contains(rolled)) values[keep] = mean_by(chances, next);
    }
    return values;
}

double PlainSearch::after_scoring(const Sheet& sheet, const Throw& thrown, Row row) {
    const int player = sheet.player_to_move();
    Sheet next = sheet;
    next.set(player, row, sheet.points_for(player, thrown, row));
    const bool is_full = next.open_rows(next.player_to_move()).empty();
    if (sheet.players() == 1) return is_full ? next.total(0) : value(next);
    if (!is_full) return 1 - value(next);
    const int lead = next.total(player) - next.total(1 - player);
    return (std::clamp(lead, -1, 1) + 1) / 2.0;
}

PlainSearch::RollValues PlainSearch::rolls(const Sheet& sheet, int roll) {
    const int player = sheet.player_to_move();
    std::map<std::pair<Row, int>, double> by_score;
    RollValues values;
    for (const Dice& dice : all_odds().rolls) {
        const Throw thrown{dice, roll};
        double& best = values.emplace_back(0);
        if (sheet.players() > 1 && thrown.is_generala_real()) {
            best = 1;
            continue;
        }
        for (const Row row : sheet.open_rows(player)) {
            const std::pair score(row, sheet.points_for(player, thrown, row));
            if (!by_score.contains(score)) by_score[score] = after_scoring(sheet, thrown, row);
            best = std::max(best, by_score[score]);
        }
    }
    if (roll == rolls_per_turn) return values;
    const RollValues next = rolls(sheet, roll + 1);
    for (const auto& [keep, chances] : all_odds().after_keep) {
        const double kept = mean_by(chances, next);
        for (const auto& [rolled, chance] : chances) values[rolled] = std::max(values[rolled], kept);
    }
    return values;
}

}  // namespace sobremesa::generala
