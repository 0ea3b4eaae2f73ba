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
PlainSearch::Values mean_by(const std::map<std::size_t, double>& chances,
                            const std::vector<PlainSearch::Values>& values) {
    PlainSearch::Values mean(values.front().size());
    for (const auto& [roll, chance] : chances) mean += chance * values[roll];
    return mean;
}

/// Numbers that are equal for sheets with the same future.
std::vector<int> key_of(const Sheet& sheet) {
    std::vector<int> key;
    for (int player = 0; player < sheet.players(); ++player) {
        key.push_back(sheet.total(player) - (sheet.players() > 1 ? sheet.total(0) : 0));
        for (const Row row : sheet.open_rows(player)) key.push_back(index_of(row));
        key.push_back(sheet.has_generala(player) ? -1000 : -2000);
    }
    return key;
}

}  // namespace

PlainSearch::Values PlainSearch::values(const Sheet& sheet) {
    if (sheet.open_rows(sheet.player_to_move()).empty()) {
        if (sheet.players() == 1) return {static_cast<double>(sheet.total(0))};
        Values shares(sheet.players());
        for (const int leader : sheet.leaders()) shares[leader] = 1;
        return shares / shares.sum();
    }
    const std::vector<int> key = key_of(sheet);
    if (!known_.contains(key)) known_.emplace(key, mean_by(all_odds().after_keep.at("keep "), rolls(sheet, 1)));
    return known_[key];
}

std::map<std::string, double> PlainSearch::options(const Sheet& sheet, const Throw& thrown) {
    const int player = sheet.player_to_move();
    std::map<std::string, double> by_name;
    for (const Row row : sheet.open_rows(player)) by_name[name_of(row)] = after_scoring(sheet, thrown, row)[player];
    if (thrown.roll == rolls_per_turn) return by_name;
    const std::vector<Values> next = rolls(sheet, thrown.roll + 1);
    const std::size_t rolled = std::ranges::find(all_odds().rolls, thrown.dice) - all_odds().rolls.begin();
    for (const auto& [keep, chances] : all_odds().after_keep) {
        if (chances.contains(rolled)) by_name[keep] = mean_by(chances, next)[player];
    }
    return by_name;
}

PlainSearch::Values PlainSearch::after_scoring(Sheet sheet, const Throw& thrown, Row row) {
    const int player = sheet.player_to_move();
    sheet.set(player, row, sheet.points_for(player, thrown, row));
    return values(sheet);
}

std::vector<PlainSearch::Values> PlainSearch::rolls(const Sheet& sheet, int roll) {
    const int player = sheet.player_to_move();
    const auto prefer = [&](const Values& other, Values& best) {
        if (other[player] > best[player]) best = other;
    };
    const std::vector<Row> open = sheet.open_rows(player);
    std::map<std::pair<Row, int>, Values> by_score;
    std::vector<Values> by_roll;
    for (const Dice& dice : all_odds().rolls) {
        const Throw thrown{dice, roll};
        Values& best = by_roll.emplace_back(-1, sheet.players());
        if (sheet.players() > 1 && sheet.wins_at_once(player, thrown)) {
            best = 0;
            best[player] = 1;
            continue;
        }
        for (const Row row : open) {
            const std::pair score(row, sheet.points_for(player, thrown, row));
            if (!by_score.contains(score)) by_score.emplace(score, after_scoring(sheet, thrown, row));
            prefer(by_score[score], best);
        }
    }
    if (roll == rolls_per_turn) return by_roll;
    const std::vector<Values> next = rolls(sheet, roll + 1);
    for (const auto& [keep, chances] : all_odds().after_keep) {
        const Values kept = mean_by(chances, next);
        for (const auto& [rolled, chance] : chances) prefer(kept, by_roll[rolled]);
    }
    return by_roll;
}

}  // namespace sobremesa::generala
