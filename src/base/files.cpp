// Whole-file operations. A new content is written as a draft beside its place, and then renamed.
#include "base/files.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include <fmt/format.h>

#include "base/file_failure.hpp"
#include "base/interrupt.hpp"
#include "base/os/disk.hpp"
#include "base/os/folder.hpp"
#include "base/random.hpp"

namespace sobremesa {
namespace {

constexpr std::string_view draft_start = ".sobremesa-";
constexpr std::string_view draft_end = ".tmp";

/// Whether the error says that there is nothing of that name.
bool is_missing(std::error_code error) {
    return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory;
}

/// The file that a symbolic link points to, so that replacing the content keeps the link.
Path behind_link(const Path& file) {
    std::error_code error;
    if (!std::filesystem::is_symlink(file, error)) return file;
    const Path target = std::filesystem::canonical(file, error);
    return error ? file : target;
}

/// Creates a folder and its parents, if they are missing.
std::error_code create_with_parents(const Path& folder) {
    std::error_code ignored;
    if (std::filesystem::is_directory(folder, ignored)) return {};
    std::error_code error = os::create_folder(folder);
    if (error == std::errc::no_such_file_or_directory && folder.has_relative_path() && folder.has_parent_path()) {
        error = create_with_parents(folder.parent_path());
        if (!error) error = os::create_folder(folder);
    }
    // Another copy of the program may have made it just now.
    return std::filesystem::is_directory(folder, ignored) ? std::error_code() : error;
}

/// Deletes a draft whose writer was killed, and returns whether it did. A living writer holds its draft's lock.
bool remove_if_abandoned(const Path& draft) {
    std::error_code error;
    const os::File file(draft, os::Purpose::read, error);
    return !error && !file.try_lock() && !os::remove(draft);
}

/// Whether this process has yet to clear the folder of abandoned drafts. From now on, it has not.
bool is_first_visit(const Path& folder) {
    static std::mutex mutex;
    static std::set<Path::string_type> visited;
    const std::scoped_lock lock(mutex);
    return visited.insert(folder.native()).second;
}

/// Lists the folder, and deletes the abandoned drafts in it on the way.
std::error_code list_and_tidy(const Path& folder, const std::function<void(std::string_view)>& visit) {
    return os::list(folder, [&](std::string_view name) {
        const bool is_draft = name.starts_with(draft_start) && name.ends_with(draft_end);
        if (!is_draft || !remove_if_abandoned(folder / name)) visit(name);
    });
}

/// Writes a new file with no draft. Returns false if it cannot, as when there is one of that name.
bool create_in_place(const Path& file, std::string_view bytes) {
    std::error_code error;
    const os::File out(file, os::Purpose::create, error);
    return !error && !out.write_and_sync(bytes);
}

}  // namespace

std::optional<std::string> read_file(const Path& file, std::size_t limit) {
    std::error_code error;
    const os::File in(file, os::Purpose::read, error);
    if (is_missing(error)) return std::nullopt;
    if (error) throw unreadable(file, error);
    const auto size = in.size();
    if (!size) throw FileFailure("file.not_regular", {{"file", file.string()}});
    if (*size > limit) {
        throw FileFailure("file.too_big", {{"file", file.string()}, {"limit", std::to_string(limit / 1024)}});
    }
    std::string bytes(static_cast<std::size_t>(*size), '\0');
    error = in.read(bytes);
    if (error) throw unreadable(file, error);
    return bytes;
}

void write_scratch_file(const Path& file, std::string_view bytes) {
    if (!create_in_place(file, bytes)) write_file(file, bytes);
}

void write_file(const Path& file, std::string_view bytes, Readers readers) {
    if (!os::shows_half_written_files() && create_in_place(file, bytes)) return;
    const Uninterrupted whole_write;
    const Path target = behind_link(file);
    const Path folder = target.has_parent_path() ? target.parent_path() : ".";
    if (is_first_visit(folder)) std::ignore = list_and_tidy(folder, [](std::string_view) {});

    while (true) {
        const Path draft = folder / fmt::format("{}{:016x}{}", draft_start, fresh_seed(), draft_end);
        std::error_code error;
        const os::File out(draft, readers == Readers::owner ? os::Purpose::create_secret : os::Purpose::create, error);
        if (error) throw unwritable(file, error);
        // Until it is locked, another copy of the program may take the draft for abandoned.
        if (out.try_lock() == std::errc::operation_would_block || !is_there(draft)) continue;

        error = out.write_and_sync(bytes);
        if (!error) error = os::replace(draft, target);
        if (!error) return;
        // So may a copy that cannot see this system's locks, under Wine or over a network, at any time.
        if (is_missing(error) && !is_there(draft)) continue;
        std::ignore = os::remove(draft);
        throw unwritable(file, error);
    }
}

void move_file(const Path& from, const Path& to) {
    if (const std::error_code error = os::replace(from, behind_link(to))) throw unwritable(to, error);
}

void remove_file(const Path& file) {
    const std::error_code error = os::remove(file);
    if (error && error != std::errc::no_such_file_or_directory) throw unwritable(file, error);
}

void make_folder(const Path& folder) {
    if (const std::error_code error = create_with_parents(folder)) throw unwritable(folder, error);
}

bool is_there(const Path& file) {
    std::error_code ignored;
    return std::filesystem::exists(file, ignored);
}

void require_writable(const Path& folder) {
    make_folder(folder);
    if (const std::error_code error = os::check_writable(folder)) throw unwritable(folder, error);
}

void for_each_name(const Path& folder, const std::function<void(std::string_view)>& visit) {
    const std::error_code error = list_and_tidy(folder, visit);
    if (error && !is_missing(error)) throw unreadable(folder, error);
    if (!error) std::ignore = is_first_visit(folder);
}

std::vector<std::string> list_folder(const Path& folder) {
    std::vector<std::string> names;
    for_each_name(folder, [&](std::string_view name) { names.emplace_back(name); });
    std::ranges::sort(names);
    return names;
}

TemporaryFolder::TemporaryFolder(const Path& parent, std::string_view prefix)
    : path_(parent / fmt::format("{}{:016x}", prefix, fresh_seed())) {
    make_folder(path_);
    std::error_code ignored;  // Some file systems have no permissions.
    permissions(path_, std::filesystem::perms::owner_all, ignored);
}

void TemporaryFolder::remove() const {
    std::error_code ignored;
    remove_all(path_, ignored);
}

}  // namespace sobremesa
