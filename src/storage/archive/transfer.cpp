// Between a folder and an Archive.
#include "storage/archive/transfer.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/file_failure.hpp"
#include "storage/archive/zip.hpp"
#include "storage/game_kind.hpp"

namespace sobremesa::storage {
namespace {

/// Adds a file of the directory, or all that is under a folder but for its seats.
void gather(Archive& files, const DataDir& dir, const std::string& path) {
    if (path.ends_with("/seats")) return;
    if (std::filesystem::is_directory(dir.root / path)) {
        for (const std::string& name : list_folder(dir.root / path))
            gather(files, dir, fmt::format("{}/{}", path, name));
    } else if (auto bytes = read_file(dir.root / path, max_archive_bytes)) {
        files[path] = std::move(*bytes);
    }
}

/// Whether a file with this name holds what has been played of some game.
bool is_games_file(const std::string& name) {
    return std::ranges::any_of(game_kinds(), [&](const GameKind& kind) { return kind.is_own_file(name); });
}

/// The data directory in a folder: the folder itself, or the only one in it, and so on.
Path data_folder_in(const Path& folder) {
    std::vector<std::string> names = list_folder(folder);
    if (is_there(DataDir{folder}.hidden()) || std::ranges::any_of(names, is_games_file)) return folder;
    // A Mac adds a folder of its own.
    std::erase_if(names, [&](const std::string& name) {
        return name == "__MACOSX" || !std::filesystem::is_directory(std::filesystem::symlink_status(folder / name));
    });
    if (names.size() != 1) throw Failure("archive.no_games", {});
    return data_folder_in(folder / names.front());
}

/// Writes the files into a scratch folder.
void unpack_into(const Path& folder, const Archive& files) {
    std::optional<std::string_view> last_folder;
    for (const auto& [name, content] : files) {
        const std::size_t start = name.rfind('/') + 1;
        if (name.compare(start, 2, "._") == 0) continue;  // A Mac's notes on the file of that name.
        const Path file = folder / name;
        const std::string_view inner = std::string_view(name).substr(0, start);
        if (std::exchange(last_folder, inner) != inner) make_folder(file.parent_path());
        write_scratch_file(file, content);
    }
}

}  // namespace

std::string export_folder(const DataDir& dir, const std::tm& date) {
    catch_up(dir);
    // No game may end between the reading of its file and that of its results. A folder that cannot be locked can
    // still be copied.
    std::optional<WriteAccess> access;
    if (is_there(dir.hidden())) dir.quiet().attempt([&] { access.emplace(dir); });
    Archive files;
    for (const std::string& name : list_folder(dir.root)) {
        if (is_games_file(name)) gather(files, dir, name);
    }
    for (const GameKind& kind : game_kinds()) gather(files, dir, fmt::format(".sobremesa/{}", kind.name));
    for (const char* name : {".sobremesa/shared", ".sobremesa/class", ".sobremesa/names.json", ".sobremesa/backups"})
        gather(files, dir, name);
    if (files.empty()) throw Failure("archive.nothing_to_export", {});
    for (const GameKind& kind : game_kinds()) {
        for (const std::string& path : kind.by_products) gather(files, dir, path);
    }
    return to_zip(files, date);
}

bool is_export(std::string_view zip) {
    const auto is_ours = [](const auto& file) {
        const std::string& name = file.first;
        const auto leaves_it = [&](const GameKind& kind) { return std::ranges::count(kind.by_products, name) > 0; };
        return name.starts_with(".sobremesa/") || is_games_file(name) || std::ranges::any_of(game_kinds(), leaves_it);
    };
    bool is_all_ours = false;
    DataDir().quiet().attempt([&] { is_all_ours = std::ranges::all_of(from_zip(zip), is_ours); });
    return is_all_ours;
}

Merged import_folder(const DataDir& dir, const Path& folder) { return merge_into(dir, data_folder_in(folder)); }

Merged import_archive(const DataDir& dir, std::string_view zip, const Progress& progress) {
    const Archive files = from_zip(zip);
    if (progress) progress(0);
    const TemporaryFolder scratch(std::filesystem::temp_directory_path(), "sobremesa-");
    unpack_into(scratch.path(), files);
    const auto warn = [&](const Message& warning) { dir.warn(with_paths_from(scratch.path(), warning)); };
    return merge_into({dir.root, warn}, data_folder_in(scratch.path()), progress);
}

}  // namespace sobremesa::storage
