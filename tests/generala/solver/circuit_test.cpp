// A turn's circuit leaves out most keeps. It must still give what the whole graph does.
#include <cmath>
#include <map>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "generala/rules/rule_text.hpp"
#include "generala/solver/kernel.hpp"
#include "generala/solver/turn_graph.hpp"

namespace sobremesa::generala {
namespace {

/// A column for each way to have rows open.
std::vector<Column> every_column(const Rules& rules) {
    std::vector<Column> columns{Column(Sheet(rules), 0)};
    for (const Row row : rows_of(rules)) {
        for (const Column column : std::vector(columns)) columns.push_back(column.after(row, 0));
    }
    columns.pop_back();
    return columns;
}

/// A worth for each ending, which never falls as a row's points rise. Long plateaus and leaps of any size are what
/// makes an odd keep the best. A plateau rises by up to `creep` at a time.
std::vector<float> random_worths(std::span<const Ending> endings, float creep, Random& random) {
    const int flatness = 1 + random.below(4);
    const int spread = random.below(10);
    std::map<std::pair<Row, int>, float> by_points;
    for (const auto& [claim, row, score] : endings) by_points[{row, score}] = 0;
    for (float last = 0; auto& [place, worth] : by_points) {
        const float leap = std::ldexp(static_cast<float>(90 + random.below(11)) / 100, -random.below(spread + 1));
        if (place.second > 0) worth = random.below(flatness) == 0 ? std::max(last, leap) : last;
        if (place.second > 0) worth += creep * static_cast<float>(random.below(5)) / 4;
        last = worth;
    }
    std::vector<float> worths;
    for (const auto& [claim, row, score] : endings) worths.push_back(by_points[{row, score}]);
    return worths;
}

/// The largest difference between the column's circuit and its graph, over some turns with random worths.
float largest_gap(Column column, const Rules& rules, std::size_t turns, Precision precision, Random& random) {
    // Sums of 16 bits are fullest where five alike are worth barely more than four.
    const float creep = precision == Precision::floats ? 0 : 2e-4F;
    std::vector<Ending> endings = endings_of(column, rules);
    std::ranges::sort(endings, {}, &Ending::claim);
    if (random.below(2) == 0) std::erase_if(endings, [](const Ending& it) { return it.claim == generala_real_claim; });
    std::vector<std::vector<float>> series(endings.size(), std::vector<float>(turns + max_lanes));
    std::vector<float> expected;
    for (std::size_t turn = 0; turn < turns; ++turn) {
        std::array<float, claim_count> claims{};
        for (std::size_t place = 0; const float worth : random_worths(endings, creep, random)) {
            claims[endings[place].claim] = std::max(claims[endings[place].claim], worth);
            series[place++][turn] = worth;
        }
        expected.push_back(solve_turn(graph_of(column, rules), claims).start);
    }
    std::vector<Payoff> payoffs;
    payoffs.reserve(endings.size());
    for (const Ending& ending : endings) payoffs.push_back({ending.claim, series[payoffs.size()].data()});
    std::vector<float> starts(turns + max_lanes);
    const Series all{payoffs, std::span(starts).first(turns)};
    solve_turns(circuit_of(column, rules), false, precision, 1, [&](std::size_t) { return all; });
    float gap = 0;
    for (std::size_t turn = 0; turn < turns; ++turn) gap = std::max(gap, std::abs(starts[turn] - expected[turn]));
    return gap;
}

TEST(GeneralaCircuit, GivesWhatTheWholeGraphDoesInEveryColumn) {
    Random random(1);
    for (const char* const text : {"straight=plain", "straight=ace,five-full=yes", "straight=wild", "straight=any"}) {
        const Rules rules = parse_rules(text);
        for (const Column column : every_column(rules)) {
            ASSERT_LT(largest_gap(column, rules, 20, Precision::floats, random), 3e-6)
                << text << ", column " << column.code();
        }
    }
}

TEST(GeneralaCircuit, SixteenBitsNeverOverflow) {
    Random random(2);
    for (const Column column : every_column({})) {
        ASSERT_LT(largest_gap(column, {}, 100, Precision::dithered_shorts, random), 3e-4) << "column " << column.code();
    }
}

}  // namespace
}  // namespace sobremesa::generala
