// Bouts and placings as JSON, and the standings as CSV.
#include "views/classroom/competition.hpp"

#include "sessions/classroom/rounds.hpp"
#include "views/classroom/spreadsheet.hpp"

namespace sobremesa::views {
namespace {

using sessions::Competition;
using sessions::Placing;
using storage::Json;
using storage::object_of;

/// A score's name.
const char* score_name(sessions::Score score) { return sessions::score_names.at(static_cast<std::size_t>(score)); }

/// One bout.
Json bout_page(const sessions::Bout& bout) {
    Json winner;
    for (const int side : {0, 1}) {
        if (bout.is_won_by(side)) winner = side;
    }
    return object_of({{"first", bout.names[0]},
                      {"second", bout.names[1]},
                      {"score", score_name(bout.score)},
                      {"winner", winner},
                      {"draws", bout.draws},
                      {"table", bout.table}});
}

/// The standings as CSV.
std::string standings_csv(const std::vector<Placing>& placings, const Catalogue& catalogue) {
    Spreadsheet sheet(catalogue);
    for (const char* key :
         {"league.place", "class.name", "league.points", "page.won", "page.drawn", "page.lost", "league.tie_break"})
        sheet.add(catalogue.text({key}));
    sheet.end_row();
    for (const Placing& each : placings) {
        sheet.add(each.place);
        sheet.add(each.who.name);
        for (const int number : {each.points, each.won, each.drawn, each.lost, each.tie_break}) sheet.add(number);
        sheet.end_row();
    }
    return sheet.bytes();
}

}  // namespace

Json competition_page(const Competition& competition, const std::string& name) {
    Json names = Json::array();
    for (const sessions::Competitor& each : competition.people) names.push_back(each.name);
    Json own;
    if (const sessions::Competitor* const who = competition.find(name)) {
        const sessions::Bout* const bout = competition.bout_of(who->name);
        own = object_of({{"name", who->name},
                         {"present", who->is_present},
                         {"out", !competition.is_still_in(who->name)},
                         {"bout", bout != nullptr ? bout_page(*bout) : Json()}});
    }
    return object_of({{"game", competition.game},
                      {"title", competition.title},
                      {"format", sessions::format_names.at(static_cast<std::size_t>(competition.format))},
                      {"round", competition.rounds.size()},
                      {"over", is_decided(competition)},
                      {"names", std::move(names)},
                      {"own", std::move(own)}});
}

Json teachers_page(const Competition& competition, const Catalogue& catalogue) {
    Json rounds = Json::array();
    for (int number = 0; const sessions::Round& round : competition.rounds) {
        Json bouts = Json::array();
        for (const sessions::Bout& bout : round) bouts.push_back(bout_page(bout));
        Json scores = Json::array();
        for (const sessions::Score score : competition.scores_for(++number)) scores.push_back(score_name(score));
        rounds.push_back(object_of({{"bouts", std::move(bouts)}, {"scores", std::move(scores)}}));
    }
    const std::vector<Placing> placings = placings_in(competition);
    const bool is_over = is_decided(competition);
    Json standings = Json::array();
    Json champions = Json::array();
    for (const Placing& each : placings) {
        if (is_over && each.place == 1 && each.won + each.drawn > 0) champions.push_back(each.who.name);
        standings.push_back(object_of({{"place", each.place},
                                       {"name", each.who.name},
                                       {"present", each.who.is_present},
                                       {"removable", competition.is_removable(each.who.name)},
                                       {"points", each.points},
                                       {"won", each.won},
                                       {"drawn", each.drawn},
                                       {"lost", each.lost},
                                       {"tie_break", each.tie_break}}));
    }
    return object_of({{"rounds", std::move(rounds)},
                      {"standings", std::move(standings)},
                      {"champions", std::move(champions)},
                      {"may_pair", next_round(competition).has_value()},
                      {"closed", competition.is_closed},
                      {"csv", standings_csv(placings, catalogue)}});
}

}  // namespace sobremesa::views
