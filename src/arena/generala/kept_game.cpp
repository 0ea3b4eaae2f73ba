// A game's course is a JSON list in a text: the winner, the two losses, and a list for each choice. That has its
// player, dice and roll, its loss, and then the plain form, points and value of the choice and, if it is another, of
// the best. Grading is most of a game's cost, so the grades are kept too.
#include "arena/generala/kept_game.hpp"

#include "arena/generala/question.hpp"
#include "generala/rules/rule_text.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::arena {
namespace {

/// The option that starts at a place in a choice's list, if it is one.
std::optional<generala::Option> option_at(const storage::Json& list, std::size_t place) {
    const auto choice = choice_from(list.at(place).get<std::string>());
    if (!choice) return std::nullopt;
    return generala::Option{*choice, storage::natural(list.at(place + 1)), list.at(place + 2).get<double>()};
}

/// The game that was kept, if it makes sense. Throws as a reader of `read_stored_json` may.
std::optional<GeneralaGame> game_kept(const KeptGame& kept) {
    const storage::Json course = storage::parse_json(kept.course);
    GeneralaGame game{static_cast<const Outcome&>(kept), {}, {course.at(1).get<double>(), course.at(2).get<double>()}};
    if (!course.at(0).is_null()) game.winner = static_cast<int>(storage::natural_up_to(1, course.at(0)));
    for (std::size_t place = 3; place < course.size(); ++place) {
        const storage::Json& list = course[place];
        const auto dice = generala::parse_dice(list.at(1).get<std::string>());
        const auto loss = list.at(3).get<double>();
        const auto chosen = option_at(list, 4);
        const auto best = list.size() > 7 ? option_at(list, 7) : chosen;
        if (!dice || !chosen || !best) return std::nullopt;
        game.choices.push_back({static_cast<int>(storage::natural_up_to(1, list.at(0))),
                                {*dice, storage::natural(list.at(2))},
                                {*chosen, *best, loss, generala::grade_for(loss)}});
    }
    return game;
}

}  // namespace

MatchFormat format_of(const GeneralaSettings& settings) {
    const auto settle = [](KeptGame& kept) {
        const std::optional<GeneralaGame> game = game_kept(kept);
        if (game) kept.winner = game->winner;
        return game && (kept.winner || !kept.forfeit);
    };
    const std::string rules = to_string(settings.rules);
    return {
        {{"rules", rules.empty() ? "\"\"" : rules}, {"time", settings.timing.time.count()}, {"seed", settings.seed}},
        storage::Json::object(),
        settle};
}

KeptGame kept_form(const GeneralaGame& game) {
    storage::Json course{game.winner ? storage::Json(*game.winner) : storage::Json(), game.losses[0], game.losses[1]};
    for (const auto& [player, thrown, verdict] : game.choices) {
        storage::Json list{player, to_string(thrown.dice), thrown.roll, verdict.loss};
        const auto add = [&list](const generala::Option& option) {
            list.insert(list.end(), {plain_form(option.choice), option.points, option.value});
        };
        add(verdict.chosen);
        if (verdict.best != verdict.chosen) add(verdict.best);
        course.push_back(std::move(list));
    }
    return {static_cast<const Outcome&>(game), storage::to_line(course)};
}

std::vector<GeneralaGame> generala_games(std::span<const KeptGame> kept) {
    std::vector<GeneralaGame> games;
    for (const KeptGame& game : kept) games.push_back(game_kept(game).value());
    return games;
}

}  // namespace sobremesa::arena
