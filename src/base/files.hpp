// Reading and writing whole files so that a crash leaves the old content or the new, never a mixture.
// What a crash leaves beside them is deleted when their folder is next listed or written in.
// Every function throws a Failure that names the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/os/file.hpp"

namespace sobremesa {

using Path = std::filesystem::path;

/// The file's bytes, or nothing if it does not exist. Refuses a folder, a pipe, or more than `limit` bytes.
[[nodiscard]] std::optional<std::string> read_file(const Path& file, std::size_t limit);

/// Who may read a new file.
enum class Readers { anyone, owner };

/// Replaces the file in one step, and returns once the new content is on the disk.
void write_file(const Path& file, std::string_view bytes, Readers readers = Readers::anyone);

/// The same for a file that nobody reads meanwhile or after a crash, which is quicker.
void write_scratch_file(const Path& file, std::string_view bytes);

/// Gives a file another name in one step, replacing any file of that name and keeping its permissions.
void move_file(const Path& from, const Path& to);

/// Deletes the file, if it exists.
void remove_file(const Path& file);

/// Creates the folder and its parents, if they are missing.
void make_folder(const Path& folder);

/// Whether anything has this name. False too if that cannot be told.
[[nodiscard]] bool is_there(const Path& file);

/// Checks that files can be created in the folder, creating it if it is missing.
void require_writable(const Path& folder);

/// Calls `visit` with each name in the folder, in no order; with none if it does not exist.
void for_each_name(const Path& folder, const std::function<void(std::string_view)>& visit);

/// The names in the folder, sorted; none if it does not exist.
[[nodiscard]] std::vector<std::string> list_folder(const Path& folder);

/// A new folder that only this user can enter, which is deleted with all that it holds.
class TemporaryFolder {
public:
    /// Creates it inside `parent`, under a random name that starts with `prefix`.
    TemporaryFolder(const Path& parent, std::string_view prefix);
    /// Deletes it.
    ~TemporaryFolder() { remove(); }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder(TemporaryFolder&&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(TemporaryFolder&&) = delete;

    /// Where it is.
    [[nodiscard]] const Path& path() const { return path_; }
    /// Deletes it now, for a process that is about to end with no destructors.
    void remove() const;

private:
    Path path_;
};

/// Holds a lock that other threads and processes wait for. The system releases it if the process dies.
class FileLock {
public:
    /// Takes the lock on `file`, which is created if it is missing. If one holder keeps it, calls `on_long_wait`, and
    /// throws after four seconds. Until it is free again, later tries give up almost at once.
    explicit FileLock(const Path& file, const std::function<void()>& on_long_wait = {});

private:
    std::optional<os::File> file_;  ///< Closing it releases the lock.
};

}  // namespace sobremesa
