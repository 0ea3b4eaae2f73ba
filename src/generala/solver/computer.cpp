// How each level judges a throw.
#include "generala/solver/computer.hpp"

#include <algorithm>
#include <stdexcept>

#include "generala/solver/points.hpp"

namespace sobremesa::generala {
namespace {

/// How a level falls short.
struct Temperament {
    float foresight;      ///< How much later turns count, from 0 to 1.
    double misjudgement;  ///< By how many points it may overrate an option.
};

constexpr std::array<Temperament, perfect_level - 1> temperaments{{{0, 12}, {0.2F, 6}, {0.6F, 3}, {1, 1}}};

/// Whether a person would think of this keep: nothing, every die of one face or of two that repeat, or most of a run.
bool is_natural(const Dice& kept, const Dice& rolled, Column column) {
    int faces = 0;
    bool splits_a_group = false;
    bool has_stray = false;
    for (int face = 1; face <= face_count; ++face) {
        if (kept.count(face) == 0) continue;
        ++faces;
        splits_a_group = splits_a_group || kept.count(face) < rolled.count(face);
        has_stray = has_stray || kept.count(face) == 1;
    }
    if (faces <= 1) return !splits_a_group;
    if (faces == 2) return !has_stray && column.is_open(Row::full);
    return kept.most_alike() == 1 && kept.count(1) + kept.count(6) < 2 && column.is_open(Row::escalera);
}

/// Whether the option scores in a lettered row.
bool wins_prize(const Option& option) { return option.points > 0 && face_of(std::get<Row>(option.choice)) <= 0; }

/// Whether the option scores five equal dice in G or GD.
bool scores_generala(const Option& option) {
    return option.points > 0 && (option.choice == Choice(Row::generala) || option.choice == Choice(Row::doble));
}

/// The ranked options that are no absurdity, as a slip or as a plan. Five equal dice are scored as such if they can
/// be. A row is zeroed only if no prize is on the table and no other choice looks better. An odd keep is never a slip.
std::vector<Option> sensible(const std::vector<Option>& ranked, const Throw& thrown, Column column) {
    if (const auto generala = std::ranges::find_if(ranked, scores_generala); generala != ranked.end()) {
        return {*generala};
    }
    const bool has_prize = std::ranges::any_of(ranked, wins_prize);
    bool better_choice = false;  // Than a zero: one that came earlier and is not a zero itself.
    std::vector<Option> options;
    for (const Option& option : ranked) {
        const Dice* kept = std::get_if<Dice>(&option.choice);
        const bool is_zero = kept == nullptr && option.points == 0;
        const bool ends_early = kept == nullptr && thrown.roll < rolls_per_turn && !wins_prize(option);
        if (is_zero && (has_prize || better_choice)) continue;
        better_choice = better_choice || !is_zero;
        const bool is_odd = ends_early || (kept != nullptr && !is_natural(*kept, thrown.dice, column));
        if (!is_odd || options.empty()) options.push_back(option);
    }
    return options;
}

/// The choice of a player with this temperament.
Choice choose_as_person(Temperament temperament, const Sheet& sheet, const Throw& thrown, Random& random) {
    const Column column(sheet, sheet.player_to_move());
    std::vector<Option> options = plan_for_points(column, sheet.rules(), temperament.foresight).options(thrown);
    rank(options, points_noise);
    options = sensible(options, thrown, column);
    for (Option& option : options) option.value += temperament.misjudgement * random.fraction();
    return std::ranges::max(options, {}, &Option::value).choice;
}

}  // namespace

Choice choose(int level, const Sheet& sheet, const Throw& thrown, Random& random, const Table* table) {
    if (level != perfect_level) return choose_as_person(temperaments.at(level - 1), sheet, thrown, random);
    if (!needs_table(level, sheet.players())) return options_for_points(sheet, thrown).front().choice;
    if (table == nullptr) throw std::invalid_argument("the perfect level needs a table");
    return table->options(sheet, thrown).front().choice;
}

}  // namespace sobremesa::generala
