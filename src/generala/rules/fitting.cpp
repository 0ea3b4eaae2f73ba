// Tries each bonus of the first roll, and with it the points that it leaves for each row.
#include "generala/rules/fitting.hpp"

#include <algorithm>
#include <vector>

#include "generala/rules/rule_text.hpp"

namespace sobremesa::generala {
namespace {

using Scores = std::span<const std::pair<Row, int>>;

/// The key of this name.
const RuleKey& rule_key(std::string_view name) { return *std::ranges::find(rule_keys(), name, &RuleKey::name); }

/// Whether the rules allow the scores that are in `row`.
bool row_fits(Row row, Scores scores, const Rules& rules) {
    const std::vector<int> possible = possible_points(row, rules);
    int reals = 0;
    for (const auto& [its_row, score] : scores) {
        if (its_row != row) continue;
        if (std::ranges::count(possible, score) == 0) return false;
        if (is_generala_real(row, score, rules)) ++reals;
    }
    return reals <= 1;
}

/// Makes a lettered row fit by its points alone: those that it has, or else its lowest score. False if neither does.
bool fit_points(Row row, Scores scores, Rules& rules) {
    if (row_fits(row, scores, rules)) return true;
    const RuleKey& key = rule_key(label_of(row));
    int lowest = key.most;
    for (const auto& [its_row, score] : scores) {
        if (its_row == row && score > 0) lowest = std::min(lowest, score);
    }
    key.write(rules, lowest);
    return row_fits(row, scores, rules);
}

/// In how many keys the rules differ.
auto keys_changed(const Rules& from, const Rules& to) {
    return std::ranges::count_if(rule_keys(), [&](const RuleKey& key) { return key.read(from) != key.read(to); });
}

/// The least change to the rows' points, and to the `bonus` that they share, that makes them fit.
std::optional<Rules> fit_rows(std::initializer_list<Row> rows, const RuleKey& bonus, Scores scores,
                              const Rules& rules) {
    std::optional<Rules> best;
    const auto consider = [&](int value) {
        Rules tried = rules;
        bonus.write(tried, value);
        if (tried.real != Real::never && tried.real_bonus == 0) return;
        if (!std::ranges::all_of(rows, [&](Row row) { return fit_points(row, scores, tried); })) return;
        if (!best || keys_changed(rules, tried) < keys_changed(rules, *best)) best = tried;
    };
    consider(bonus.read(rules));
    for (int value = bonus.least; value <= bonus.most; ++value) consider(value);
    return best;
}

}  // namespace

std::optional<Rules> rules_that_fit(Scores scores, Rules rules) {
    for (const auto& [row, score] : scores) {
        if (face_of(row) > 0 && std::ranges::count(possible_points(row, rules), score) == 0) return std::nullopt;
        if (row == Row::doble) rules.doble = true;
    }
    if (!fit_points(Row::doble, scores, rules)) return std::nullopt;
    auto served = fit_rows({Row::escalera, Row::full, Row::poker}, rule_key("served"), scores, rules);
    if (!served) return std::nullopt;
    if (const auto fitting = fit_rows({Row::generala}, rule_key("real-bonus"), scores, *served)) return fitting;
    served->real = Real::never;
    return fit_rows({Row::generala}, rule_key("real-bonus"), scores, *served);
}

}  // namespace sobremesa::generala
