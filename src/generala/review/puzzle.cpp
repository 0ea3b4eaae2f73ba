// Looks for puzzles among the throws that could come late in a game.
#include "generala/review/puzzle.hpp"

#include <algorithm>
#include <optional>

#include "generala/solver/computer.hpp"
#include "generala/solver/play.hpp"

namespace sobremesa::generala {
namespace {

/// Whether a glance at the dice suggests the best option.
bool is_obvious(const std::vector<Option>& ranked, const Throw& thrown) {
    if (const Dice* kept = std::get_if<Dice>(&ranked.front().choice)) {
        const bool keeps_commonest = kept->size() == thrown.dice.most_alike() && kept->most_alike() == kept->size();
        const bool keeps_run = kept->size() == dice_count - 1 && kept->most_alike() == 1;
        return keeps_commonest || keeps_run;
    }
    return ranked.front().points == std::ranges::max(ranked, {}, &Option::points).points;
}

/// A puzzle among a few random throws of roll number `roll` on an unfinished sheet, if there is one.
std::optional<Puzzle> puzzle_on(const Sheet& sheet, int roll, const Table& table, Random& random) {
    constexpr int throws_per_sheet = 20;
    const Advice advice = table.advice(sheet);
    for (int attempt = 0; attempt < throws_per_sheet; ++attempt) {
        const Throw thrown{roll_rest({}, random), roll};
        const std::vector<Option> ranked = advice.options(thrown);
        if (ranked.size() < 2 || ranked[0].value - ranked[1].value < puzzle_margin) continue;
        if (!is_obvious(ranked, thrown)) return Puzzle{sheet, thrown, ranked};
    }
    return std::nullopt;
}

}  // namespace

Sheet late_sheet(Rules rules, int turns_left, Random& random) {
    constexpr int middling_level = 3;
    const int turns = 2 * static_cast<int>(rows_of(rules).size()) - turns_left;
    Sheet sheet(rules);
    const auto decide = [&](const Throw& thrown) { return choose(middling_level, sheet, thrown, random, nullptr); };
    for (int turn = 0; turn < turns && !sheet.is_finished(); ++turn) play_turn(sheet, random, decide);
    return sheet;
}

Puzzle find_puzzle(const Table& table, Random& random) {
    // The roll is settled first, or most puzzles would be of the commonest kind: which row to give up.
    const int roll = 1 + random.below(rolls_per_turn);
    while (true) {
        const Sheet sheet = late_sheet(table.rules(), 5 + random.below(7), random);
        if (sheet.is_finished()) continue;
        if (const auto puzzle = puzzle_on(sheet, roll, table, random)) return *puzzle;
    }
}

}  // namespace sobremesa::generala
