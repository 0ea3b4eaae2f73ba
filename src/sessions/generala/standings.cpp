// Adding up each finished game for each of its players.
#include "sessions/generala/standings.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <tuple>
#include <unordered_set>

#include "sessions/generala/opening.hpp"
#include "storage/shelf_walk.hpp"

namespace sobremesa::sessions {
namespace {

/// What two readings of one sheet have in common: the scores of a finished game, column by column in no order of
/// theirs, with the names if a Generala Real left few. Those of an added sheet are as it was read.
std::string scores_of(const storage::GeneralaRecord& record) {
    constexpr std::size_t telling_turns = 8;
    const auto& entries = record.log.entries();
    const auto corrects = [](const generala::LoggedMove& entry) {
        return std::holds_alternative<generala::moves::Correct>(entry.move);
    };
    std::optional<generala::GameLog> as_read;
    if (record.from_sheet)
        as_read =
            record.log.rewound(static_cast<std::size_t>(std::ranges::find_if(entries, corrects) - entries.begin()));
    const generala::Game& game = as_read ? as_read->game() : record.game();
    std::vector<std::string> columns(game.sheet().players());
    for (int player = 0; std::string & column : columns) {
        for (const generala::Row row : rows_of(record.table.rules))
            (column += std::to_string(game.sheet().cell(player, row).value_or(-1))) += ',';
        if (game.turns().size() < telling_turns) column += ':' + Person(record.table.seats[player], player).key;
        ++player;
    }
    std::ranges::sort(columns);
    std::string scores;
    for (const std::string& column : columns) (scores += column) += '\0';
    return scores;
}

/// Adds a seat's game to its player's line.
void add_result(GeneralaStanding& line, const generala::Game& game, int player) {
    const std::vector<int> winners = game.winners();
    ++line.games;
    if (std::ranges::count(winners, player) > 0) ++(winners.size() == 1 ? line.won : line.tied);
    if (game.sheet().has_withdrawn(player)) ++line.withdrawn;
    line.points += game.sheet().total(player);
    line.best = std::max(line.best, game.sheet().total(player));
    for (const generala::Turn& turn : game.turns()) {
        const bool is_five_alike = turn.row == generala::Row::generala || turn.row == generala::Row::doble;
        if (turn.player == player && is_five_alike && turn.points > 0) ++line.generalas;
    }
}

/// The players' lines, as games are added to them.
class StandingsTally {
public:
    /// Adds a finished game.
    void add(const storage::GeneralaRecord& record) {
        const std::vector<int> places = places_in(record.game());
        std::vector<std::size_t> seated;
        for (const Person& person : people_at(record.table.seats)) {
            const auto [known, is_new] = line_of_.try_emplace(person.key, lines_.size());
            if (is_new) lines_.push_back({person});
            seated.push_back(known->second);
        }
        for (int player = 0; player < std::ssize(seated); ++player) {
            add_result(lines_[seated[player]], record.game(), player);
            for (int rival = 0; rival < std::ssize(seated); ++rival)
                add_meeting(seated[player], seated[rival], places[rival] - places[player]);
        }
    }

    /// The lines, in no order.
    [[nodiscard]] std::vector<GeneralaStanding> take() { return std::move(lines_); }

private:
    /// Notes that the player of one line finished `lead` places above that of another, or below.
    void add_meeting(std::size_t line, std::size_t other, int lead) {
        if (line == other) return;
        std::vector<Rivalry>& rivals = lines_[line].rivals;
        const auto [known, is_new] = rivalry_of_.try_emplace({line, other}, rivals.size());
        if (is_new) rivals.push_back({lines_[other].who});
        Rivalry& rivalry = rivals[known->second];
        if (lead == 0) ++rivalry.level;
        if (lead != 0) ++(lead > 0 ? rivalry.ahead : rivalry.behind);
    }

    std::vector<GeneralaStanding> lines_;
    std::map<std::string, std::size_t> line_of_;                             ///< By the player's key.
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> rivalry_of_;  ///< Its place among the first line's.
};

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

std::vector<GeneralaStanding> standings_in(const storage::DataDir& dir) {
    StandingsTally tally;
    std::unordered_set<std::string> seen;
    std::vector<storage::GeneralaRecord> sheets;
    const storage::GameShelf shelf(generala_folder(dir));
    for_each_game(dir, shelf, shelf.all(), [&](const storage::ShelvedGame& saved) {
        storage::GeneralaRecord record = read_generala_record(saved);
        if (!record.is_over()) return;
        if (!record.from_sheet) seen.insert(scores_of(record));
        if (record.is_practice()) return;
        record.from_sheet ? sheets.push_back(std::move(record)) : tally.add(record);
    });
    // A sheet that two devices added, or that another one played, counts once.
    for (const storage::GeneralaRecord& sheet : sheets) {
        if (seen.insert(scores_of(sheet)).second) tally.add(sheet);
    }
    std::vector<GeneralaStanding> standings = tally.take();
    std::ranges::sort(standings, {}, [](const GeneralaStanding& line) -> const std::string& { return line.who.key; });
    const auto rank = [](const GeneralaStanding& line) {
        return std::tuple(-line.won, -line.tied, line.won + line.tied > 0 ? line.games : 0, -line.average());
    };
    std::ranges::stable_sort(standings, {}, rank);
    for (GeneralaStanding& line : standings) {
        line.place =
            1 + static_cast<int>(std::ranges::lower_bound(standings, rank(line), {}, rank) - standings.begin());
    }
    return standings;
}

std::vector<GeneralaStanding> leaders_of(std::vector<GeneralaStanding> standings, int most) {
    if (std::ssize(standings) <= most) return standings;
    standings.erase(standings.begin() + most, standings.end());
    std::unordered_set<std::string> kept;
    for (const GeneralaStanding& line : standings) kept.insert(line.who.key);
    for (GeneralaStanding& line : standings)
        std::erase_if(line.rivals, [&](const Rivalry& each) { return !kept.contains(each.rival.key); });
    return standings;
}

std::optional<int> game_with_sheet(const storage::DataDir& dir, const storage::GeneralaRecord& sheet) {
    const std::string scores = scores_of(sheet);
    const storage::GameShelf shelf(generala_folder(dir));
    for (const int id : shelf.all()) {
        const auto record = read_game(dir, shelf, id, storage::read_generala_record);
        if (record && record->is_over() && scores_of(*record) == scores) return id;
    }
    return std::nullopt;
}

int add_finished_sheet(const storage::DataDir& dir, storage::GeneralaRecord record) {
    static std::mutex one_at_a_time;  // For a double tap.
    const std::scoped_lock lock(one_at_a_time);
    if (const auto known = game_with_sheet(dir, record)) return *known;
    record.from_sheet = true;
    return shelve(dir, std::move(record));
}

}  // namespace sobremesa::sessions
