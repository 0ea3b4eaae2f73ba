// Backing values up from each position to the one before.
#include "connect4/review/study.hpp"

#include <algorithm>

#include "connect4/engine/published.hpp"

namespace sobremesa::connect4 {
namespace {

/// An estimate stays this far inside -1 and 1, which belong to proofs.
constexpr double surest_guess = 0.99;

/// The value with more of its score proved, and its estimate kept inside that.
ColumnValue narrowed(ColumnValue value, Bounds proved) {
    value.score = value.score & proved;
    const auto limit = [&](int score) {
        return static_cast<int>(result_of(score)) * (value.result() ? 1 : surest_guess);
    };
    value.estimate = std::clamp(value.estimate, limit(value.score.lower), limit(value.score.upper));
    return value;
}

}  // namespace

ColumnValue value_before(int column, const Analysis& next) {
    Bounds score{-infinite_score, -infinite_score};
    for (const ColumnValue& reply : next.columns) {
        score = {std::max(score.lower, reply.score.lower), std::max(score.upper, reply.score.upper)};
    }
    return narrowed({column, {}, 0 - next.of(next.best).estimate}, -score);  // Never -0.
}

void choose_best(Analysis& analysis, std::optional<int> known_to_win) {
    if (known_to_win) {
        const double most = std::ranges::max(analysis.columns, {}, &ColumnValue::estimate).estimate;
        ColumnValue& value = *std::ranges::find(analysis.columns, *known_to_win, &ColumnValue::column);
        value.estimate = most;
        value = narrowed(value, {});
        analysis.best = *known_to_win;
    }
    const auto merit = [&](const ColumnValue& value) {
        const int speed = value.result() == Result::loss ? value.score.upper : std::max(value.score.lower, -1);
        return std::tuple(value.estimate, speed, value.column == analysis.best);
    };
    analysis.best = std::ranges::max(analysis.columns, {}, merit).column;
    if (analysis.line.empty() || analysis.line.front() != analysis.best) analysis.line = {analysis.best};
}

const Analysis& Study::examine(const Position& position, std::uint64_t work) {
    Analysis analysis = engine_.analyze(position, {.work = work}, stop_);
    work_done_ += work - analysis.work_left;
    if (knows(position)) {
        const Analysis& earlier = analyses_.at(key_of(position));
        for (ColumnValue& value : analysis.columns) value = narrowed(value, earlier.of(value.column).score);
    }
    analyses_[key_of(position)] = analysis;
    return recall(position);
}

const Analysis& Study::recall(const Position& position) {
    Analysis& analysis = analyses_.at(key_of(position));
    for (ColumnValue& value : analysis.columns) {
        const auto next = analyses_.find(key_of(position.after(value.column)));
        if (next != analyses_.end()) value = narrowed(value_before(value.column, next->second), value.score);
    }
    choose_best(analysis, published_column(position));
    if (const auto next = analyses_.find(key_of(position.after(analysis.best))); next != analyses_.end()) {
        analysis.line = next->second.line;
        analysis.line.insert(analysis.line.begin(), analysis.best);
    }
    return analysis;
}

}  // namespace sobremesa::connect4
