// The markers of games that are yet to be counted. Each is named after the player's folder and the game's number.
#include "players/result_ledger.hpp"

#include "base/text.hpp"
#include "players/connect4_record.hpp"
#include "players/ranking.hpp"

namespace sobremesa::players {
namespace {

/// Where the markers lie.
Path pending_folder(const DataDir& dir) { return dir.hidden() / "pending"; }

/// The game that a marker stands for, if it was saved.
std::optional<Connect4Record> marked_game(const DataDir& dir, const Path& marker) {
    const std::string name = marker.filename().string();
    const std::vector<std::string_view> parts = split(name, "-");
    if (parts.size() != 2) return std::nullopt;
    const auto saved = GameShelf(private_folders(dir) / parts[0]).find(parse_natural(parts[1]).value_or(0));
    if (!saved) return std::nullopt;
    return read_connect4_record(*saved);
}

/// Steps 3 and 4 for one marker.
void settle(const DataDir& dir, const WriteAccess& access, const Path& marker) {
    const auto record = marked_game(dir, marker);
    if (const auto result = record ? record->result() : std::nullopt) {
        const PlayerFiles player = PlayerFiles::of(dir, Nick::stored(record->nick));
        dir.attempt([&] { write_last_game(player.file(FileKind::last_game), record->game); });
        if (record->is_ranked()) {
            const Path results = player.file(FileKind::results);
            write_file(marker, results_with(results, *result));
            std::vector<Standing> standings = read_standings(dir);
            add_result(standings, player.nick(), *result);
            dir.attempt([&] { write_ranking(dir, access, standings); });
            move_file(marker, results);
        }
    }
    remove_file(marker);
}

}  // namespace

void mark_pending(const DataDir& dir, const WriteAccess& /*access*/, const Nick& nick, int id) {
    make_folder(pending_folder(dir));
    write_file(pending_folder(dir) / (private_folder(dir, nick).filename().string() + '-' + std::to_string(id)), "");
}

void settle_pending(const DataDir& dir, const WriteAccess& access) {
    for (const std::string& name : list_folder(pending_folder(dir))) {
        dir.attempt([&] { settle(dir, access, pending_folder(dir) / name); });
    }
}

void settle_pending(const DataDir& dir) {
    dir.attempt([&] {
        if (!list_folder(pending_folder(dir)).empty()) settle_pending(dir, WriteAccess(dir));
    });
}

}  // namespace sobremesa::players
