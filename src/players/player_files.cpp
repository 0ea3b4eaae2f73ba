// Reading nicks from file names.
#include "players/player_files.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

namespace sobremesa::players {
namespace {

/// How each kind of file's name ends.
constexpr std::array<std::string_view, 3> endings{"_resultados.txt", "_configuracion.txt", "_ultimapartida.dat"};

}  // namespace

std::vector<PlayerFiles::Entry> PlayerFiles::scan(const DataDir& dir) {
    std::vector<Entry> entries;
    for (const std::string& name : list_folder(dir.root)) {
        const std::size_t underscore = name.rfind('_');
        if (underscore == std::string::npos || underscore == 0) continue;
        const auto* const ending = std::ranges::find(endings, fold_word(repair_console_name(name.substr(underscore))));
        if (ending == endings.end()) continue;
        const auto kind = static_cast<FileKind>(ending - endings.begin());
        entries.push_back({Nick::from_file_name(name.substr(0, underscore)), kind, name});
    }
    std::ranges::stable_sort(entries, {}, &Entry::kind);
    return entries;
}

std::vector<PlayerFiles> PlayerFiles::all(const DataDir& dir) {
    std::vector<PlayerFiles> players;
    std::map<std::string, std::size_t> index_of_key;
    for (Entry& entry : scan(dir)) {
        const auto [known, is_new] = index_of_key.try_emplace(entry.nick.key(), players.size());
        if (is_new) players.push_back(PlayerFiles(dir.root, entry.nick));
        players[known->second].entries_.push_back(std::move(entry));
    }
    return players;
}

PlayerFiles PlayerFiles::of(const DataDir& dir, const Nick& nick) {
    PlayerFiles player(dir.root, nick);
    for (Entry& entry : scan(dir)) {
        if (entry.nick.key() == nick.key()) player.entries_.push_back(std::move(entry));
    }
    if (!player.entries_.empty()) player.nick_ = player.entries_.front().nick;
    return player;
}

std::vector<Path> PlayerFiles::existing(FileKind kind) const {
    std::vector<Path> files;
    for (const Entry& entry : entries_) {
        if (entry.kind == kind) files.push_back(root_ / entry.name);
    }
    return files;
}

Path PlayerFiles::file(FileKind kind) const {
    const std::vector<Path> files = existing(kind);
    if (!files.empty()) return files.front();
    return root_ / (nick_.text() + std::string(endings.at(static_cast<std::size_t>(kind))));
}

Path private_folders(const DataDir& dir) { return dir.hidden() / "conecta4"; }

Path private_folder(const DataDir& dir, const Nick& nick) {
    // A folded nick may be too long for a file name, or hold a slash, so the folder is named by a hash of it.
    Random hash(0);
    for (const char byte : nick.key()) hash = hash.branch(static_cast<unsigned char>(byte));
    return private_folders(dir) / fmt::format("{:016x}", hash.next());
}

}  // namespace sobremesa::players
