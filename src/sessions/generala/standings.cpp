// Adding up each finished game for each of its players.
#include "sessions/generala/standings.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace sobremesa::sessions {
namespace {

/// Adds a seat's game to its player's line.
void add_result(GeneralaStanding& line, const generala::Game& game, int player) {
    const std::vector<int> winners = game.winners();
    ++line.games;
    if (std::ranges::count(winners, player) > 0) ++(winners.size() == 1 ? line.won : line.tied);
    line.points += game.sheet().total(player);
    line.best = std::max(line.best, game.sheet().total(player));
    for (const generala::Turn& turn : game.turns()) {
        const bool is_five_alike = turn.row == generala::Row::generala || turn.row == generala::Row::doble;
        if (turn.player == player && is_five_alike && turn.points > 0) ++line.generalas;
    }
}

/// Notes that a player finished `lead` places above a rival, or below.
void add_meeting(GeneralaStanding& line, const Person& rival, int lead) {
    if (rival.key == line.who.key) return;
    const auto known = std::ranges::find(line.rivals, rival.key, [](const Rivalry& each) { return each.rival.key; });
    Rivalry& rivalry = known != line.rivals.end() ? *known : line.rivals.emplace_back(Rivalry{rival});
    if (lead != 0) ++(lead > 0 ? rivalry.ahead : rivalry.behind);
}

}  // namespace

std::vector<int> places_in(const generala::Game& game) {
    const generala::Sheet& sheet = game.sheet();
    const std::vector<int> winners = game.winners();
    std::vector<std::tuple<bool, bool, int>> merits;
    merits.reserve(sheet.players());
    for (int player = 0; player < sheet.players(); ++player) {
        const bool stayed = !sheet.has_withdrawn(player) && game.resigner() != player;
        merits.emplace_back(std::ranges::count(winners, player) > 0, stayed, sheet.total(player));
    }
    std::vector<int> places;
    places.reserve(merits.size());
    for (const auto& merit : merits) {
        const auto is_better = [&](const auto& other) { return other > merit; };
        places.push_back(1 + static_cast<int>(std::ranges::count_if(merits, is_better)));
    }
    return places;
}

std::vector<GeneralaStanding> standings_of(std::span<const GeneralaEntry> games) {
    std::map<std::string, GeneralaStanding> lines;
    for (const auto& [id, record] : games) {
        if (!record.is_over()) continue;
        const std::vector<int> places = places_in(record.game());
        const std::vector<Person> people = people_at(record.table.seats);
        for (int player = 0; player < std::ssize(people); ++player) {
            GeneralaStanding& line =
                lines.try_emplace(people[player].key, GeneralaStanding{people[player]}).first->second;
            add_result(line, record.game(), player);
            for (int rival = 0; rival < std::ssize(people); ++rival) {
                add_meeting(line, people[rival], places[rival] - places[player]);
            }
        }
    }
    std::vector<GeneralaStanding> standings;
    standings.reserve(lines.size());
    for (const auto& [key, line] : lines) {
        for (Rivalry& each : standings.emplace_back(line).rivals) each.rival = lines.at(each.rival.key).who;
    }
    std::ranges::stable_sort(standings, {}, [](const GeneralaStanding& line) {
        return std::tuple(-line.won, line.won > 0 ? line.games : 0, -line.average());
    });
    return standings;
}

}  // namespace sobremesa::sessions
