// `conecta4 match`: plays what the checkpoint lacks, prints the table, and writes the reports and the page.

#include "arena/connect4/kept_game.hpp"
#include "arena/connect4/report.hpp"
#include "cli/connect4/commands.hpp"
#include "cli/scorebook.hpp"

namespace sobremesa::cli {
namespace {

using arena::Entrant;
using arena::Pairing;

constexpr int most_match_games = 100'000;

/// The arguments of `match`, each named as on the command line.
struct MatchOptions : TournamentOptions {
    BoardArguments board;
    arena::Protocol protocol = arena::Protocol::moves;
    int games = arena::Settings().games;
    std::optional<std::string> opening;  ///< Its range depends on the size.
};

/// Adds the levels that are not among the entrants, and pairs each with every student who can play, to tell their
/// levels.
void add_level_tests(std::span<const Entrant> students, std::vector<Entrant>& entrants,
                     std::vector<std::array<std::string, 2>>& pairs) {
    for (int level = lowest_level; level <= highest_level; ++level) {
        const Entrant examiner = arena::built_in(level);
        if (std::ranges::count(entrants, examiner.name, &Entrant::name) > 0) continue;
        entrants.push_back(examiner);
        for (const Entrant& student : students) {
            if (!student.trouble()) pairs.push_back({student.name, examiner.name});
        }
    }
}

/// The settings that the arguments give.
arena::Settings settings_in(const Invocation& call, const MatchOptions& options) {
    arena::Settings settings{.conditions = {options.board.size, options.timing, options.protocol},
                             .games = options.games,
                             .seed = match_seed(call)};
    const int most_discs = options.board.size.cells() - 1;
    settings.opening_discs = options.opening ? number_within("--opening", *options.opening, 0, most_discs)
                                             : std::min(settings.opening_discs, most_discs);
    return settings;
}

/// Runs the match.
int connect4_match(const Invocation& call, const MatchOptions& options) {
    const views::Catalogue& catalogue = call.screen().catalogue();
    arena::Settings settings = settings_in(call, options);
    const auto rehearse = [&](arena::Program& program) { rehearse_connect4(program, settings.conditions); };
    Tournament tournament(call, options, options.check ? 1 : 2);
    if (options.check) {
        tournament.prepare(rehearse);
        return tournament.check([&](const Entrant& entrant) { return check_connect4(entrant, settings.conditions); });
    }
    const std::vector<Entrant>& entrants = tournament.entrants;
    tournament.require_feasible(
        options.games, options.reports ? std::ssize(entrants) * highest_level * options.games : 0, most_match_games);
    Scorebook book(call, options, format_of(settings));
    settings.seed = book.seed();
    tournament.prepare(rehearse);
    call.screen().notify(settings_sentence(settings));

    std::vector<std::array<std::string, 2>> pairs = arena::round_robin(entrants);
    const std::vector<Pairing> counted = arena::schedule(pairs, settings.games);
    std::vector<Entrant> everyone = entrants;
    if (options.reports) add_level_tests(tournament.students(), everyone, pairs);
    const std::vector<Pairing> all = arena::schedule(pairs, settings.games);
    book.complete(tournament, everyone, all, [&](std::span<const Pairing> missing, const auto& keep) {
        play_games(settings, everyone, missing, options.threads,
                   [&](const arena::Game& game) { keep(kept_form(game)); });
    });

    const std::vector<arena::Game> games = connect4_games(book.games_of(counted));
    const arena::Results results{settings, games, standings_of(entrants, games)};
    tournament.print(results.standings, results_json(results, catalogue));
    const std::vector<arena::Game> all_games = connect4_games(book.games_of(all));
    const auto report = [&](const std::string& name) {
        const bool has_played = !entrant_called(name, entrants).trouble();
        return report_text(has_played ? assess(name, settings, all_games) : arena::Assessment{name}, results,
                           catalogue);
    };
    tournament.hand_out(results.standings, report, [&] { return page_data(results, catalogue); });
    return exit_done;
}

}  // namespace

Command& add_protocol_option(Command& command, arena::Protocol& protocol) {
    const auto take = [&protocol](const std::string& word) {
        protocol = word == name_of(arena::Protocol::board) ? arena::Protocol::board : arena::Protocol::moves;
        if (word != name_of(protocol)) throw UsageError("match.bad_protocol", {{"value", word}});
    };
    return command.option("--protocol", "moves|board", take, "argument.protocol");
}

void add_match_command(const Command& game) {
    const auto options = std::make_shared<MatchOptions>();
    Command match = game.add("match", "command.conecta4.match");
    add_size_option(match, options->board)
        .number("--games", "N", options->games, 1, most_match_games, "argument.games")
        .text("--opening", "N", options->opening, "argument.opening");
    add_protocol_option(match, options->protocol);
    add_tournament_options(match, *options).runs(connect4_match, options);
}

}  // namespace sobremesa::cli
