// Generala in a class. A puzzle's name is "ROLL/DICE/CELLS", with both columns of its sheet, so that every device and
// every version sets the same one. A step is "k" and the dice to keep, or "r" and a row.
#include <fmt/format.h>

#include "base/text.hpp"
#include "generala/review/puzzle.hpp"
#include "generala/rules/reconstruction.hpp"
#include "generala/rules/row_names.hpp"
#include "generala/rules/rule_text.hpp"
#include "service/generala/parts.hpp"
#include "service/hall.hpp"
#include "sessions/generala/opening.hpp"
#include "views/generala/page.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::service {
namespace {

/// A puzzle, judged as in practice.
class SetDecision final : public Exercise {
public:
    /// The decision after a throw, late in a game.
    SetDecision(const generala::Sheet& sheet, const generala::Throw& thrown)
        : exercise_{{{}, {}},
                    sheet,
                    thrown,
                    {false, generala::Table::for_endgames(sheet.rules()).advice(sheet).options(thrown)},
                    std::nullopt} {}

    Outcome take(std::string_view step) override {
        if (step == sessions::giving_up) return *(outcome_ = Outcome::given_up);
        std::optional<generala::Choice> choice;
        if (const auto kept = generala::parse_dice(step.substr(1)); kept && step[0] == 'k') choice = *kept;
        if (const auto row = generala::row_named(fold_word(step.substr(1))); row && step[0] == 'r') choice = *row;
        if (!choice) Fields::reject("step");
        shortfall_ = as_illegal([&] { return sessions::shortfall_of(exercise_, *choice); });
        return *(outcome_ = shortfall_ ? Outcome::wrong : Outcome::solved);
    }

    [[nodiscard]] Json view(const views::Catalogue& catalogue) const override {
        Json result;
        if (outcome_ == Outcome::wrong) {
            result = object_of({{"text", catalogue.text(views::wrong_answer(*shortfall_, views::Telling::spelled))}});
        } else if (outcome_) {
            result = views::options_page(exercise_.ranked, exercise_.thrown.dice, catalogue);
        }
        if (outcome_)
            result = object_of({{"done", outcome_ != Outcome::wrong}, {"right", outcome_ == Outcome::solved}}, result);
        return object_of({{"result", result}}, views::exercise_page(exercise_, catalogue));
    }

private:
    sessions::GeneralaExercise exercise_;
    std::optional<Outcome> outcome_;                      ///< Of the last step.
    std::optional<sessions::ExplainedChoice> shortfall_;  ///< Of that step, if it was wrong.
};

/// A new puzzle, under the usual rules.
std::string new_decision(const std::string& /*theme*/, int /*difficulty*/, std::uint64_t seed) {
    Random random(seed);
    const generala::Puzzle puzzle = find_puzzle(generala::Table::for_endgames({}), random);
    std::string name = fmt::format("{}/{}", puzzle.thrown.roll, to_string(puzzle.thrown.dice));
    for (const int player : {0, 1}) {
        for (const generala::Row row : rows_of(puzzle.sheet.rules())) {
            const std::optional<int> cell = puzzle.sheet.cell(player, row);
            name += '/' + (cell ? std::to_string(*cell) : "-");
        }
    }
    return name;
}

/// A puzzle's dice and roll.
Message decisions_title(const std::string& name) {
    std::vector<std::string_view> parts = split(name, "/");
    parts.resize(2);
    return {"homework.of_dice", {{"roll", parts[0]}, {"dice", parts[1]}}};
}

/// The puzzle with a name, if a game can come to it, and so late that it needs no stored table.
std::unique_ptr<Exercise> set_decision(Hall& /*hall*/, const std::string& name) {
    const std::vector<std::string_view> parts = split(name, "/");
    generala::Sheet sheet;
    if (parts.size() != 2 + 2 * rows_of(sheet.rules()).size()) return nullptr;
    const int roll = parse_natural(parts[0]).value_or(0);
    const generala::Dice dice = generala::parse_dice(parts[1]).value_or(generala::Dice());
    for (std::size_t next = 2; const int player : {0, 1}) {
        for (const generala::Row row : rows_of(sheet.rules())) {
            const std::optional<int> cell = parse_natural(parts[next++]);
            if (cell && std::ranges::count(possible_points(row, sheet.rules()), *cell) == 0) return nullptr;
            sheet.set(player, row, cell);
        }
    }
    const bool is_throw = roll >= 1 && roll <= generala::rolls_per_turn && dice.size() == generala::dice_count;
    if (!is_throw || sheet.is_finished() || !generala::Table::is_endgame(sheet)) return nullptr;
    const auto game = reconstruct(sheet);
    if (!game || game->first != 0 || sheet.wins_at_once(sheet.player_to_move(), {dice, roll})) return nullptr;
    return std::make_unique<SetDecision>(sheet, generala::Throw{dice, roll});
}

/// A game with the program's dice.
TableName start_generala(Hall& hall, const std::array<std::string, 2>& names, const std::string& variant) {
    const storage::TableSettings table{{{names[0]}, {names[1]}}, generala::parse_rules("", {variant == "doble"})};
    return {"generala", sessions::shelve(hall.dir(), sessions::new_generala(table, hall.next_seed()))};
}

}  // namespace

Subject generala_subject() {
    const Offers variants{{"usual", {"league.usual_rules"}}, {"doble", {"league.doble"}}};
    return {{}, {}, variants, nullptr, new_decision, decisions_title, set_decision, start_generala};
}

}  // namespace sobremesa::service
