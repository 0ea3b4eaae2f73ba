// When each rule of thumb applies, and finding throws to practise it on.
#include "generala/course/thumbs.hpp"

#include <algorithm>

#include "generala/review/verdict.hpp"
#include "generala/solver/play.hpp"

namespace sobremesa::generala {
namespace {

/// Whoever trails by this many points is far behind.
constexpr int far_behind = 30;

/// The row of a face.
Row row_of(int face) { return static_cast<Row>(index_of(Row::ones) + face - 1); }

/// What a lettered row gives, without the first roll's bonus.
int prize_of(Row row, const Rules& rules) { return possible_points(row, rules).at(1); }

/// So many dice of one face, added to some others.
Dice alike(int face, int count, Dice dice = {}) {
    for (; count > 0; --count) dice.add(face);
    return dice;
}

/// A throw as the player to move sees it.
struct Sight {
    const Sheet& sheet;
    const Throw& thrown;
    int player = sheet.player_to_move();

    /// Whether a row is open.
    [[nodiscard]] bool is_open(Row row) const { return !sheet.cell(player, row); }
    /// Whether the dice give points in a row that is open.
    [[nodiscard]] bool scores(Row row) const { return is_open(row) && sheet.points_for(player, thrown, row) > 0; }
    /// Whether they do in a lettered one.
    [[nodiscard]] bool has_prize() const {
        return scores(Row::escalera) || scores(Row::full) || scores(Row::poker) || scores(Row::generala);
    }
    /// Whether dice may be rolled again.
    [[nodiscard]] bool may_roll() const { return thrown.roll < rolls_per_turn; }
    /// Whether the last throw has given no prize, and nothing better than pairs.
    [[nodiscard]] bool has_failed() const { return !may_roll() && !has_prize() && thrown.dice.most_alike() < 3; }
    /// By how much the rival leads.
    [[nodiscard]] int deficit() const { return sheet.total(1 - player) - sheet.total(player); }
    /// The faces that exactly so many dice show, ascending.
    [[nodiscard]] std::vector<int> faces_with(int count) const {
        std::vector<int> faces;
        for (int face = 1; face <= face_count; ++face) {
            if (thrown.dice.count(face) == count) faces.push_back(face);
        }
        return faces;
    }
    /// The open row that gives most points.
    [[nodiscard]] Row richest() const {
        return std::ranges::max(sheet.open_rows(player), {},
                                [&](Row row) { return sheet.points_for(player, thrown, row); });
    }
    /// The first of some rows that is open, if any is.
    [[nodiscard]] std::optional<Row> first_open(std::initializer_list<Row> rows) const {
        const auto* found = std::ranges::find_if(rows, [&](Row row) { return is_open(row); });
        return found == rows.end() ? std::nullopt : std::optional(*found);
    }
};

/// Three alike, against keeping the highest other die too in the hope of a full.
std::optional<Dilemma> bare_trio(const Sight& sight) {
    const std::vector<int> trios = sight.faces_with(3);
    const std::vector<int> singles = sight.faces_with(1);
    if (!sight.may_roll() || trios.empty() || singles.empty() || !sight.is_open(Row::full)) return std::nullopt;
    return Dilemma{alike(trios[0], 3), alike(singles.back(), 1, alike(trios[0], 3))};
}

/// The four different faces of a throw with one pair, if another roll could make them an open escalera.
std::optional<Dice> straight_draw(const Sight& sight) {
    const std::vector<int> pairs = sight.faces_with(2);
    const Dice& dice = sight.thrown.dice;
    if (!sight.may_roll() || !sight.is_open(Row::escalera) || sight.faces_with(1).size() != 3 ||
        (dice.count(1) > 0 && dice.count(face_count) > 0)) {
        return std::nullopt;
    }
    return dice.without(alike(pairs.at(0), 1));
}

/// 2345, against the pair.
std::optional<Dilemma> open_run(const Sight& sight) {
    const std::optional<Dice> draw = straight_draw(sight);
    if (!draw || draw != parse_dice("2345")) return std::nullopt;
    return Dilemma{*draw, alike(sight.faces_with(2)[0], 2)};
}

/// The pair, against any other draw.
std::optional<Dilemma> pair_over_gap(const Sight& sight) {
    const std::optional<Dice> draw = straight_draw(sight);
    if (!draw || draw == parse_dice("2345") || !sight.is_open(row_of(sight.faces_with(2)[0]))) return std::nullopt;
    return Dilemma{alike(sight.faces_with(2)[0], 2), *draw};
}

/// The higher pair, or the one whose row is open, against both.
std::optional<Dilemma> one_pair(const Sight& sight) {
    const std::vector<int> pairs = sight.faces_with(2);
    if (sight.thrown.roll != 1 || pairs.size() != 2 || !sight.is_open(Row::poker) || !sight.is_open(Row::full))
        return std::nullopt;
    const bool takes_lower = sight.is_open(row_of(pairs[0])) && !sight.is_open(row_of(pairs[1]));
    return Dilemma{alike(pairs[takes_lower ? 0 : 1], 2), alike(pairs[0], 2, alike(pairs[1], 2))};
}

/// The 1, against the most points where those are a single 4, 5 or 6.
std::optional<Dilemma> spend_ones(const Sight& sight) {
    constexpr int lowest_high_face = 4;
    if (!sight.has_failed() || !sight.is_open(Row::ones)) return std::nullopt;
    const int face = face_of(sight.richest());
    if (face < lowest_high_face || sight.thrown.dice.count(face) != 1) return std::nullopt;
    return Dilemma{Row::ones, sight.richest()};
}

/// G, against the letter with the lowest prize, where nothing scores and the 1 is gone.
std::optional<Dilemma> scratch_g(const Sight& sight) {
    const std::optional<Row> cheapest = sight.first_open({Row::escalera, Row::full, Row::poker});
    if (sight.may_roll() || sight.scores(sight.richest()) || sight.is_open(Row::ones) ||
        !sight.is_open(Row::generala) || !cheapest || sight.deficit() >= far_behind) {
        return std::nullopt;
    }
    return Dilemma{Row::generala, *cheapest};
}

/// The four alike, against writing P at once.
std::optional<Dilemma> roll_on_poker(const Sight& sight) {
    const std::vector<int> fours = sight.faces_with(4);
    if (!sight.may_roll() || fours.empty() || !sight.is_open(Row::poker) || !sight.is_open(Row::generala))
        return std::nullopt;
    return Dilemma{alike(fours[0], 4), Row::poker};
}

/// F, against going on with its three alike.
std::optional<Dilemma> stop_on_full(const Sight& sight) {
    if (!sight.may_roll() || !sight.scores(Row::full)) return std::nullopt;
    return Dilemma{Row::full, alike(sight.faces_with(3).at(0), 3)};
}

/// With two rows left, the one that leaves a way to catch up, against the most points or else scratching G.
std::optional<Dilemma> way_back(const Sight& sight) {
    const std::vector<Row> rows = sight.sheet.open_rows(sight.player);
    if (rows.size() != 2 || sight.may_roll() || sight.has_prize()) return std::nullopt;
    const auto other_than = [&](Row row) { return rows[rows[0] == row ? 1 : 0]; };
    const auto leaves_a_way = [&](Row row) {
        const Row last = other_than(row);
        const int in_reach = face_of(last) > 0 ? dice_count * face_of(last) : prize_of(last, sight.sheet.rules());
        return sight.sheet.points_for(sight.player, sight.thrown, row) + in_reach > sight.deficit();
    };
    const Row habit = sight.scores(sight.richest()) || !sight.is_open(Row::generala) ? sight.richest() : Row::generala;
    if (leaves_a_way(habit) || !leaves_a_way(other_than(habit))) return std::nullopt;
    return Dilemma{other_than(habit), habit};
}

}  // namespace

std::optional<Dilemma> dilemma_of(Thumb thumb, const Sheet& sheet, const Throw& thrown) {
    constexpr std::array rules{bare_trio, open_run,      pair_over_gap, one_pair, spend_ones,
                               scratch_g, roll_on_poker, stop_on_full,  way_back};  // In the order of Thumb.
    return rules.at(static_cast<std::size_t>(thumb))({sheet, thrown});
}

Puzzle thumb_exercise(Thumb thumb, int number) {
    constexpr int throws_per_sheet = 60;
    constexpr double least_margin = 0.01;
    const Table table = Table::for_endgames({});
    Random random = Random(hash_of(name_of(thumb))).branch(number);
    while (true) {
        const Sheet sheet = late_sheet({}, 3 + random.below(9), random);
        std::optional<Advice> advice;
        for (int attempt = 0; attempt < throws_per_sheet && !sheet.is_finished(); ++attempt) {
            const Throw thrown{roll_rest({}, random), 1 + random.below(rolls_per_turn)};
            const std::optional<Dilemma> dilemma = dilemma_of(thumb, sheet, thrown);
            if (!dilemma) continue;
            if (!advice) advice = table.advice(sheet);
            const std::vector<Option> ranked = advice->options(thrown);
            if (ranked.front().choice == dilemma->advised && judge(ranked, dilemma->habit).loss >= least_margin)
                return {sheet, thrown, ranked};
        }
    }
}

}  // namespace sobremesa::generala
