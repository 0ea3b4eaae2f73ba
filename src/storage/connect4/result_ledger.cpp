// The file of practice totals, and the markers of games that are yet to be counted. Each marker is named after the
// player's folder and the game's number.
#include "storage/connect4/result_ledger.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "storage/connect4/origins.hpp"
#include "storage/connect4/ranking.hpp"
#include "storage/connect4/record.hpp"
#include "storage/levels.hpp"
#include "storage/notebook.hpp"
#include "storage/shelf_walk.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::storage {
namespace {

/// Whether games could add up to the tally, with room to add more.
bool is_possible(const Tally& tally) {
    const auto is_count = [](std::int64_t count) { return count <= std::int64_t{1} << 50; };
    return std::ranges::all_of(std::array{tally.won, tally.lost, tally.drawn, tally.moves}, is_count) &&
           tally.games() > 0;
}

/// Where the markers lie.
Path pending_folder(const DataDir& dir) { return dir.hidden() / "pending"; }

/// The marker of a game in a player's private `folder`.
Path marker_of(const DataDir& dir, const Path& folder, int id) {
    return pending_folder(dir) / (folder.filename().string() + '-' + std::to_string(id));
}

/// The totals of the practice games in a player's private `folder`, but for those that are yet to be counted.
PracticeTotals practice_on_shelf(const DataDir& dir, const Path& folder) {
    const GameShelf shelf(folder);
    PracticeTotals totals;
    for_each_game(dir, shelf, shelf.finished(), [&](const ShelvedGame& saved) {
        const Connect4Record record = read_connect4_record(saved);
        if (!record.is_over() || record.is_ranked() || is_pending(dir, folder, saved.id)) return;
        totals[record.practice_level()].add(record.result().value());
    });
    return totals;
}

/// The totals without one game; nothing if they cannot have held it.
std::optional<PracticeTotals> totals_without(PracticeTotals totals, int level, Result result) {
    Tally game;
    game.add(result);
    Tally& left = totals[level];
    for (const auto count : {&Tally::won, &Tally::lost, &Tally::drawn, &Tally::moves}) {
        left.*count -= game.*count;
        if (left.*count < 0) return std::nullopt;
    }
    if (left.games() == 0) totals.erase(level);
    return totals;
}

/// Everybody's files and results. They are read once for all the games that are counted under one lock.
struct Everyone {
    std::vector<PlayerFiles> players;
    std::optional<std::vector<Standing>> standings;
};

/// The ranking of step 3, and step 4, for a ranked game.
void count_ranked(const DataDir& dir, const WriteAccess& access, const Path& marker, const PlayerFiles& player,
                  Everyone& everyone, Result result) {
    const Path results = player.file(FileKind::results);
    write_file(marker, results_with(results, result));
    if (!everyone.standings) everyone.standings = read_standings(dir, everyone.players);
    add_result(*everyone.standings, player.nick(), result);
    dir.attempt([&] { write_ranking(dir, access, *everyone.standings); });
    move_file(marker, results);
}

/// Step 3 for a game that moves the player's rating. The notebook knows it by its id, so a second try adds nothing.
void count_rated(const DataDir& dir, const WriteAccess& access, const Path& folder, const Connect4Record& record,
                 Outcome outcome) {
    constexpr std::array halves{2, 0, 1};  // In the order of Outcome.
    change_notebook(dir, access, folder, [&](Notebook& notebook) {
        notebook.rated.note(record.identity.id, record.rating.value(), halves.at(static_cast<std::size_t>(outcome)));
    });
}

/// Step 4 for a practice game against `level`.
void count_practice(const DataDir& dir, const Path& marker, const Path& folder, int level, Result result) {
    PracticeTotals totals = counted_practice(dir, folder);
    totals[level].add(result);
    write_file(marker, to_text(totals));
    move_file(marker, practice_file(folder));
}

/// Writes the file of totals if there is none, so that statistics need not read every game of a player who never
/// practises.
void start_practice_totals(const DataDir& dir, const Path& folder) {
    dir.attempt([&] {
        if (!read_practice(dir, folder)) write_file(practice_file(folder), to_text(practice_on_shelf(dir, folder)));
    });
}

/// Comes before a shelf's first game takes the last game's file, which is the one sign that the player's files were
/// copied without their saved games.
void note_bare_copy(const DataDir& dir, const PlayerFiles& player, const Path& folder) {
    if (is_there(practice_file(folder)) || is_there(Origins::file_in(folder))) return;
    const auto last_game = own_last_game(dir, player);
    if (!last_game || GameShelf(folder).finished().size() > 1) return;
    Origins origins;
    origins.note(lines_of_results(dir.quiet(), player), {}, last_game);
    if (origins != Origins()) origins.store(Origins::file_in(folder));
}

/// Steps 3 and 4 for the game that a marker names. Does nothing unless that game was saved as finished.
void count_marked(const DataDir& dir, const WriteAccess& access, const Path& marker, Everyone& everyone) {
    const std::string name = marker.filename().string();
    const std::vector<std::string_view> parts = split(name, "-");
    if (parts.size() != 2) return;
    const Path folder = private_folders(dir) / parts[0];
    const auto saved = GameShelf(folder).find(parse_natural(parts[1]).value_or(0));
    if (!saved) return;
    const Connect4Record record = read_connect4_record(*saved);
    const auto result = record.result();
    if (!result) return;

    const Nick nick = Nick::stored(record.nick);
    if (record.is_ranked() && everyone.players.empty()) everyone.players = PlayerFiles::all(dir);
    const auto listed =
        std::ranges::find(everyone.players, nick.key(), [](const auto& each) { return each.nick().key(); });
    const PlayerFiles player = listed != everyone.players.end() ? *listed : PlayerFiles::of(dir, nick);
    std::error_code ignored;
    const bool is_first_try = std::filesystem::file_size(marker, ignored) == 0;
    if (is_first_try) dir.attempt([&] { note_bare_copy(dir, player, folder); });
    if (is_first_try) dir.attempt([&] { write_last_game(player.file(FileKind::last_game), record.game); });
    try {
        if (record.is_ranked()) {
            start_practice_totals(dir, folder);
            count_ranked(dir, access, marker, player, everyone, *result);
        } else {
            if (record.moves_rating()) count_rated(dir, access, folder, record, result->outcome);
            count_practice(dir, marker, folder, record.practice_level(), *result);
        }
    } catch (const Failure&) {
        if (is_first_try) write_file(marker, "waiting\n");
        throw;
    }
}

}  // namespace

Path practice_file(const Path& folder) { return folder / "practice.json"; }

std::string to_text(const PracticeTotals& totals) {
    Json levels = Json::array();
    for (const auto& [level, tally] : totals) {
        levels.push_back({{"level", level},
                          {"won", tally.won},
                          {"lost", tally.lost},
                          {"drawn", tally.drawn},
                          {"moves", tally.moves}});
    }
    return to_stored_json({{"levels", levels}});
}

std::optional<PracticeTotals> read_practice(const DataDir& dir, const Path& folder) {
    const Path file = practice_file(folder);
    const auto text = read_file(file, max_json_bytes);
    if (!text) return std::nullopt;
    PracticeTotals totals;
    try {
        read_stored_json(file, *text, [&](const Json& fields) {
            return std::ranges::all_of(fields.at("levels"), [&](const Json& row) {
                const int level = natural(row.at("level"));
                const auto count = [&](const char* name) { return natural<std::int64_t>(row.at(name)); };
                const Tally tally{count("won"), count("lost"), count("drawn"), count("moves")};
                return (is_player(level) || level == rated_rivals) && is_possible(tally) &&
                       totals.emplace(level, tally).second;
            });
        });
    } catch (const DamagedFile& failure) {
        dir.warn(failure.message());
        return std::nullopt;
    }
    return totals;
}

void mark_pending(const DataDir& dir, const WriteAccess& /*access*/, const Nick& nick, int id) {
    make_folder(pending_folder(dir));
    write_file(marker_of(dir, private_folder(dir, nick), id), "");
}

void settle_pending(const DataDir& dir) { settle_pending_of(dir, {}); }

void settle_pending_of(const DataDir& dir, const Path& folder) {
    dir.attempt([&] {
        const auto is_theirs = [start = folder.filename().string()](const std::string& name) {
            return name.starts_with(start);
        };
        if (std::ranges::none_of(list_folder(pending_folder(dir)), is_theirs)) return;
        const WriteAccess access(dir);
        std::vector<std::string> names = list_folder(pending_folder(dir));
        std::ranges::stable_sort(names, {}, &std::string::size);  // Game 9 goes before game 10.
        Everyone everyone;
        for (const std::string& name : names) {
            const bool is_counted = dir.attempt([&] {
                count_marked(dir, access, pending_folder(dir) / name, everyone);
                remove_file(pending_folder(dir) / name);
            });
            if (!is_counted) everyone = {};
        }
    });
}

bool is_pending(const DataDir& dir, const Path& folder, int id) { return is_there(marker_of(dir, folder, id)); }

void recount_practice(const DataDir& dir, const WriteAccess& /*access*/, const Path& folder) {
    write_file(practice_file(folder), to_text(practice_on_shelf(dir, folder)));
}

void uncount_practice(const DataDir& dir, const WriteAccess& /*access*/, const Path& folder,
                      const Numbered<Connect4Record>& game, const std::function<void()>& discard) {
    std::optional<PracticeTotals> totals;
    dir.attempt([&] { totals = read_practice(dir, folder); });
    if (totals && !is_pending(dir, folder, game.id))
        totals = totals_without(*totals, game.record.practice_level(), game.record.result().value());
    // While there is no file, the saved games are counted, so a crash at any point leaves the totals right.
    remove_file(practice_file(folder));
    discard();
    write_file(practice_file(folder), to_text(totals ? *totals : practice_on_shelf(dir, folder)));
}

PracticeTotals counted_practice(const DataDir& dir, const Path& folder) {
    const auto stored = read_practice(dir, folder);
    return stored ? *stored : practice_on_shelf(dir, folder);
}

}  // namespace sobremesa::storage
