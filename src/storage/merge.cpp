// A line of results says nothing of its game. So lines are told apart by the saved games: the line of a game that is
// new here is added, and of the lines that no saved game explains, only those that we have fewer of.
#include "storage/merge.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "base/text.hpp"
#include "storage/connect4/ranking.hpp"
#include "storage/connect4/record.hpp"
#include "storage/connect4/result_ledger.hpp"
#include "storage/generala/family_rules.hpp"
#include "storage/generala/record.hpp"
#include "storage/shelf_merge.hpp"

namespace sobremesa::storage {
namespace {

/// How many there are of each outcome with each count of moves.
using ResultCounts = std::map<std::pair<Outcome, int>, int>;

/// The count of one kind of result.
int& count_of(ResultCounts& counts, Result result) { return counts[{result.outcome, result.moves}]; }

/// The lines of all the player's results files.
std::vector<Result> lines_of_results(const DataDir& dir, const Nick& nick) {
    std::vector<Result> lines;
    for (const Path& file : PlayerFiles::of(dir, nick).existing(FileKind::results)) {
        dir.attempt([&] { std::ranges::copy(list_results(file), std::back_inserter(lines)); });
    }
    return lines;
}

/// How many of a player's lines of each kind no saved game explains.
ResultCounts unexplained(const DataDir& dir, const Nick& nick) {
    ResultCounts counts;
    for (const Result line : lines_of_results(dir, nick)) ++count_of(counts, line);
    const GameShelf shelf(private_folder(dir, nick));
    const DataDir quiet{dir.root, [](const Message&) {}};  // The merging of the shelves warns of the same games.
    for (const int id : shelf.finished()) {
        const auto record = read_game(quiet, shelf, id, read_connect4_record);
        if (record && record->is_ranked() && record->result()) --count_of(counts, *record->result());
    }
    for (auto& [kind, count] : counts) count = std::max(count, 0);
    return counts;
}

/// Copies their file, if there is one, unless `file` exists.
void copy_if_missing(const DataDir& dir, const Path& file, const Path& their_file) {
    if (is_there(file)) return;
    dir.attempt([&] {
        const auto bytes = read_file(their_file, max_file_bytes);
        if (!bytes) return;
        make_folder(file.parent_path());
        write_file(file, *bytes);
    });
}

/// Remembers the house rules of theirs whose name we lack.
void merge_family_rules(const DataDir& ours, const DataDir& theirs) {
    const std::vector<FamilyRules> known = read_family_rules(ours);
    const std::vector<FamilyRules> choices = read_family_rules(theirs);
    for (const FamilyRules& choice : std::views::reverse(choices)) {
        const auto is_same = [&](const FamilyRules& own) {
            return choice.name.empty() ? own.rules == choice.rules : fold_case(own.name) == fold_case(choice.name);
        };
        if (std::ranges::none_of(known, is_same)) remember_rules(ours, choice);
    }
}

/// A merge under way.
struct Merging {
    const DataDir& ours;
    const DataDir& theirs;
    const std::optional<Path>& before;
    Merged merged;
};

/// Merges into the shelf in our `folder` the one in the same place of theirs, and returns the games that it stores.
std::vector<ShelvedGame> merge_games(Merging& merging, const Path& folder, const IsOver& is_over) {
    const Path place = folder.lexically_relative(merging.ours.root);
    Shelves shelves{folder, merging.theirs.root / place};
    if (merging.before) shelves.before = *merging.before / place;
    MergedShelf shelf = merge_shelves(merging.ours, shelves, is_over);
    merging.merged.games += static_cast<int>(shelf.stored.size());
    for (const auto& [from, to] : shelf.numbers) {
        if (from != to) merging.merged.renumbered.push_back({folder, from, to});
    }
    return std::move(shelf.stored);
}

/// The same for a player's private `folder`, whose practice games are then counted again.
std::vector<ShelvedGame> merge_player_games(Merging& merging, const Path& folder) {
    const IsOver is_over = [](const ShelvedGame& saved) { return read_connect4_record(saved).result().has_value(); };
    std::vector<ShelvedGame> games = merge_games(merging, folder, is_over);
    if (!games.empty()) recount_practice(merging.ours, folder);
    return games;
}

/// Adds one player's files and games.
void merge_player(Merging& merging, const PlayerFiles& their_files) {
    const DataDir& ours = merging.ours;
    const DataDir& theirs = merging.theirs;
    const Nick& nick = their_files.nick();
    ResultCounts wanted = unexplained(theirs, nick);
    for (const auto& [kind, count] : unexplained(ours, nick)) wanted[kind] = std::max(wanted[kind] - count, 0);
    bool has_new_last = false;
    for (const ShelvedGame& saved : merge_player_games(merging, private_folder(ours, nick))) {
        const Connect4Record record = read_connect4_record(saved);
        if (record.result() && record.is_ranked()) ++count_of(wanted, *record.result());
        has_new_last = has_new_last || record.result();
    }
    std::vector<Result> added;
    for (const Result line : lines_of_results(theirs, nick)) {
        if (count_of(wanted, line)-- > 0) added.push_back(line);
    }

    const WriteAccess access(ours);
    const PlayerFiles files = PlayerFiles::of(ours, nick);
    if (!added.empty()) write_file(files.file(FileKind::results), results_with(files.file(FileKind::results), added));
    merging.merged.results += static_cast<int>(added.size());
    if (has_new_last && is_there(their_files.file(FileKind::last_game))) remove_file(files.file(FileKind::last_game));
    for (const FileKind kind : {FileKind::configuration, FileKind::last_game}) {
        copy_if_missing(ours, files.file(kind), their_files.file(kind));
    }
}

}  // namespace

Merged merge_into(const DataDir& ours, const DataDir& theirs, const std::optional<Path>& before) {
    ours.require_writable();
    settle_pending(ours);
    settle_pending(theirs);
    Merging merging{ours, theirs, before};
    const std::vector<std::string> names = list_folder(private_folders(theirs));
    std::set<std::string> without_files(names.begin(), names.end());
    for (const PlayerFiles& player : PlayerFiles::all(theirs)) {
        without_files.erase(private_folder(theirs, player.nick()).filename().string());
        ours.attempt([&] { merge_player(merging, player); });
    }
    for (const std::string& name : without_files) {
        ours.attempt([&] { merge_player_games(merging, private_folders(ours) / name); });
    }
    const IsOver is_over = [](const ShelvedGame& saved) { return read_generala_record(saved).is_over(); };
    merge_games(merging, generala_folder(ours), is_over);
    merge_family_rules(ours, theirs);

    const WriteAccess access(ours);
    copy_if_missing(ours, ours.root / "jugadas.csv", theirs.root / "jugadas.csv");
    for (const std::string& name : list_folder(theirs.hidden() / "backups")) {
        copy_if_missing(ours, ours.hidden() / "backups" / name, theirs.hidden() / "backups" / name);
    }
    ours.attempt([&] { write_ranking(ours, access, read_standings(ours)); });
    return merging.merged;
}

}  // namespace sobremesa::storage
