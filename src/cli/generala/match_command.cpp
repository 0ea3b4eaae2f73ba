// Plays and grades what the checkpoint lacks, prints the table, and writes the reports and the page.
#include "cli/generala/match_command.hpp"

#include "arena/generala/kept_game.hpp"
#include "arena/generala/report.hpp"
#include "base/environment.hpp"
#include "base/parallel.hpp"
#include "cli/scorebook.hpp"

namespace sobremesa::cli {
namespace {

constexpr int most_generala_games = 40'000;

/// The arguments of `match`, each named as on the command line.
struct GeneralaMatchOptions : TournamentOptions {
    std::optional<int> games;
};

/// The games for each pair that give each entrant 100 or more, with the dice of ten deals at least.
int usual_games(int entrants) { return 2 * std::max(10, 1 + 49 / std::max(1, entrants - 1)); }

/// Runs the match.
int generala_match(const Invocation& call, const GeneralaMatchOptions& options, const generala::Rules& rules) {
    const console::Screen& screen = call.screen();
    Tournament tournament(call, options, options.check ? 1 : 2);
    const std::vector<arena::Entrant>& entrants = tournament.entrants;
    for (const arena::Entrant& entrant : entrants) {
        if (entrant.rating) throw UsageError("match.bad_player", {{"value", entrant.name}});
    }
    const int games = options.games.value_or(usual_games(static_cast<int>(entrants.size())));
    arena::GeneralaSettings settings{rules, options.timing, games, match_seed(call)};
    const auto rehearse = [&](arena::Program& program) { rehearse_generala(program, settings); };
    if (options.check) {
        tournament.prepare(rehearse);
        return tournament.check([&](const arena::Entrant& entrant) { return check_generala(entrant, settings); });
    }
    tournament.require_feasible(games, 0, most_generala_games);
    Scorebook book(call, options, format_of(settings));
    settings.seed = book.seed();
    tournament.prepare(rehearse);
    screen.notify(settings_sentence(settings));

    const generala::Table table = generala::Table::open(rules, {cache_folder(), options.threads},
                                                        screen.progress_bar({"progress.table"}), screen.warner())
                                      .value();
    const std::vector<arena::Pairing> pairings = arena::schedule(arena::round_robin(entrants), games);
    book.complete(tournament, entrants, pairings, [&](std::span<const arena::Pairing> missing, const auto& keep) {
        for_each_in_parallel(missing.size(), options.threads, [&](std::size_t index, int /*thread*/) {
            keep(kept_form(play_generala(settings, table, missing[index], entrants)));
        });
    });
    std::vector<arena::GeneralaGame> played = generala_games(book.games_of(pairings));
    const arena::Standings standings = standings_of(entrants, played);
    const arena::GeneralaResults results{settings, std::move(played), standings};
    tournament.print(standings, results_json(results, screen.catalogue()));
    tournament.hand_out(
        standings, [&](const std::string& name) { return report_text(name, results, screen.catalogue()); },
        [&] { return page_data(results, screen.catalogue()); });
    return exit_done;
}

}  // namespace

void declare_generala_match(Command match, const std::function<generala::Rules(const Invocation&)>& rules_of) {
    const auto options = std::make_shared<GeneralaMatchOptions>();
    match.number("--games", "N", options->games, 1, most_generala_games, "argument.generala-games");
    add_tournament_options(match, *options).runs([options, rules_of](const Invocation& call) {
        return generala_match(call, *options, rules_of(call));
    });
}

}  // namespace sobremesa::cli
