// Fuzzing the names of the files in a data directory, and the ranking that is made from them.
#include "storage/connect4/ranking.hpp"

#include <algorithm>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/trial_folder.hpp"

namespace sobremesa::fuzz {
namespace {

using storage::PlayerFiles;
using storage::Standing;

/// Creates the file that a line of the input describes, if a file can have its name.
void create_file(const TrialFolder& folder, std::string_view line) {
    const std::string_view name = line.substr(0, line.find('/'));
    if (name.empty() || name.find('\0') != std::string_view::npos || name == folder.dir.hidden().filename()) return;
    std::string content(line.substr(std::min(name.size() + 1, line.size())));
    std::ranges::replace(content, '/', '\n');
    succeeds([&] { folder.write(name, content); });
}

/// Requires a strict order, in which each player has the results that logging in would show.
void require_sound(const storage::DataDir& dir, const std::vector<Standing>& standings) {
    for (auto player = standings.begin(); player != standings.end(); ++player) {
        const auto is_below = [&](const Standing& other) {
            return ranks_above(*player, other) && !ranks_above(other, *player);
        };
        require(std::all_of(player + 1, standings.end(), is_below), "the ranking is in a strict order");
        const storage::Tally own = read_results(dir, PlayerFiles::of(dir, player->nick));
        require(own.games() == player->tally.games() && own.moves == player->tally.moves, "a nick finds its results");
    }
}

/// Writes the ranking, and requires a line of three cells for each of the best ten.
void try_writing_ranking(const TrialFolder& folder, const std::vector<Standing>& standings) {
    const Path file = folder.path() / "ranking.txt";
    const std::string old = read_file(file, storage::max_file_bytes).value_or("");
    write_ranking(folder.dir, storage::WriteAccess(folder.dir), standings);
    require(old.empty() || folder.has_kept(file, old), "somebody else's ranking is backed up");
    if (standings.empty()) return;
    const std::string text = folder.read(file);
    require_plain(text);
    const std::vector<CsvRow> rows = parse_csv(text, ',');
    require(rows.size() == storage::top_ten(standings).size(), "the ranking has a line for each of the best ten");
    require(std::ranges::all_of(rows, [](const CsvRow& row) { return row.size() == 3; }), "a line has three cells");
}

/// If the text can be a nick, requires that its player finds a file that is written for them.
void try_new_player(const storage::DataDir& dir, std::string_view typed) {
    std::optional<storage::Nick> nick;
    if (!succeeds([&] { nick = storage::Nick::typed(typed); })) return;
    const Path file = PlayerFiles::of(dir, *nick).file(storage::FileKind::results);
    require(file.parent_path() == dir.root, "a player's files lie in the data directory");
    write_file(file, "g,4\n");
    const PlayerFiles found = PlayerFiles::of(dir, *nick);
    require(std::ranges::count(found.existing(storage::FileKind::results), file) == 1, "a player finds their file");
    require(private_folder(dir, found.nick()) == private_folder(dir, *nick), "a player keeps their saved games");
}

}  // namespace

void fuzz_ranking(std::string_view input) {
    const TrialFolder folder;
    for (const std::string_view line : split(input, "\n")) create_file(folder, line);
    const std::vector<Standing> standings = read_standings(folder.dir);
    require_sound(folder.dir, standings);
    try_writing_ranking(folder, standings);
    try_new_player(folder.dir, input.substr(0, input.find_first_of("_\n")));
}

}  // namespace sobremesa::fuzz
