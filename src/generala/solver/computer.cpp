// How each level judges a throw.
#include "generala/solver/computer.hpp"

#include <algorithm>
#include <stdexcept>

#include "generala/solver/multiplayer.hpp"
#include "generala/solver/points.hpp"

namespace sobremesa::generala {
namespace {

/// How a level falls short.
struct Temperament {
    float foresight;      ///< How much later turns count, from 0 to 1.
    double misjudgement;  ///< By how many points it may overrate an option.
};

/// Levels 1 to 4.
constexpr std::array<Temperament, perfect_level - 1> temperaments{{{0.01F, 16}, {0.2F, 7}, {0.6F, 3}, {1, 1}}};

/// Whether a person would think of this keep: nothing, all the dice of a useful face, two pairs, or most of a run.
bool is_natural(const Dice& kept, const Dice& rolled, Column column) {
    std::vector<int> faces = kept.faces();
    faces.erase(std::ranges::unique(faces).begin(), faces.end());
    if (faces.empty()) return rolled.most_alike() < 3;
    if (faces.size() == 1) {
        const auto its_row = static_cast<Row>(index_of(Row::ones) + faces[0] - 1);
        return kept.size() == rolled.count(faces[0]) && (kept.size() > 1 || column.is_open(its_row));
    }
    if (faces.size() == 2) return kept.size() == 4 && kept.most_alike() == 2 && column.is_open(Row::full);
    return kept.most_alike() == 1 && kept.count(1) + kept.count(6) < 2 && column.is_open(Row::escalera);
}

/// Whether the option scores in a lettered row.
bool wins_prize(const Option& option) { return option.points > 0 && face_of(std::get<Row>(option.choice)) <= 0; }

/// Whether the option scores five equal dice in G or GD.
bool scores_generala(const Option& option) {
    return option.points > 0 && (option.choice == Choice(Row::generala) || option.choice == Choice(Row::doble));
}

/// Whether the option writes a 0.
bool is_zero(const Option& option) { return option.points == 0 && std::holds_alternative<Row>(option.choice); }

/// Whether a person might take this option although another is better: a natural keep, or points at the right time.
bool is_tempting(const Option& option, const Throw& thrown, Column column) {
    if (const Dice* kept = std::get_if<Dice>(&option.choice)) return is_natural(*kept, thrown.dice, column);
    return wins_prize(option) || (option.points > 0 && thrown.roll == rolls_per_turn);
}

/// The choice of a player with this temperament. Nobody passes up a generala for fewer points, zeroes a row with a
/// prize on the table, or overlooks a prize that is the best choice.
Choice choose_as_person(Temperament temperament, const Sheet& sheet, const Throw& thrown, Random& random) {
    const Column column(sheet, sheet.player_to_move());
    std::vector<Option> options = plan_for_points(column, sheet.rules(), temperament.foresight).options(thrown);
    rank(options, points_noise);
    const Option richest = std::ranges::max(options, {}, &Option::points);
    if (scores_generala(richest)) return richest.choice;
    if (std::ranges::any_of(options, wins_prize)) std::erase_if(options, is_zero);
    if (wins_prize(options.front())) return options.front().choice;

    const Choice best = options.front().choice;
    std::erase_if(options, [&](const Option& it) { return it.choice != best && !is_tempting(it, thrown, column); });
    for (Option& option : options) option.value += temperament.misjudgement * random.fraction();
    return std::ranges::max(options, {}, &Option::value).choice;
}

}  // namespace

Choice choose(int level, const Sheet& sheet, const Throw& thrown, Random& random, const Table* table) {
    if (!is_level(level)) throw std::invalid_argument("no such level");
    if (sheet.is_finished()) throw std::invalid_argument("the game is over");
    if (level != perfect_level) return choose_as_person(temperaments[level - 1], sheet, thrown, random);
    if (sheet.players() == 1) return options_for_points(sheet, thrown).front().choice;
    if (!needs_table(level, sheet.players())) return advice_to_win(sheet).best(thrown);
    if (table == nullptr) throw std::invalid_argument("the perfect level needs a table");
    return table->advice(sheet).best(thrown);
}

}  // namespace sobremesa::generala
