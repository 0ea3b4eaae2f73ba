// Whole-file operations on POSIX calls.
#include "base/files.hpp"

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/interrupt.hpp"
#include "base/message.hpp"
#include "base/random.hpp"

namespace sobremesa {
namespace {

using FileStatus = struct stat;

/// Why a system call failed: from the catalogue for the usual causes, else in the system's words.
Message cause_of(int error) {
    switch (error) {
        case EACCES:
        case EPERM:
            return {"cause.permission"};
        case EROFS:
            return {"cause.read_only"};
        case ENOSPC:
        case EDQUOT:
            return {"cause.disk_full"};
        case ENOENT:
            return {"cause.missing"};
        case EISDIR:
            return {"cause.is_folder"};
        case ENOTDIR:
        case EEXIST:
            return {"cause.not_folder"};
        default:
            return {"cause.other", {{"text", std::generic_category().message(error)}}};
    }
}

/// Reports that `file` cannot be read.
[[noreturn]] void fail_to_read(const Path& file, int error = errno) {
    throw Failure("file.unreadable", {{"file", file.string()}, {"cause", cause_of(error)}});
}

/// Reports that `file` cannot be written.
[[noreturn]] void fail_to_write(const Path& file, int error = errno) {
    throw Failure("file.unwritable", {{"file", file.string()}, {"cause", cause_of(error)}});
}

/// A file that is closed when it goes out of scope. Its descriptor is negative if it could not be opened.
struct OpenFile {
    /// Opens `file` with the flags of open(2).
    OpenFile(const Path& file, int flags, mode_t mode = 0666)
        : descriptor(::open(file.c_str(), flags | O_CLOEXEC, mode)) {}
    /// Closes the file.
    ~OpenFile() {
        if (descriptor >= 0) ::close(descriptor);
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile(OpenFile&&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    OpenFile& operator=(OpenFile&&) = delete;

    const int descriptor;
};

/// Writes all the bytes and waits for the disk. False, with errno set, if it cannot.
bool write_and_sync(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return ::fsync(descriptor) == 0;
}

/// Makes a change of name durable. Some file systems cannot sync a folder, and the change stands all the same.
void sync_folder_of(const Path& file) {
    const OpenFile folder(file.has_parent_path() ? file.parent_path() : ".", O_RDONLY | O_DIRECTORY);
    if (folder.descriptor >= 0) ::fsync(folder.descriptor);
}

/// Renames `from` over `target`, whose permissions it takes. False, with errno set, if it cannot or `target` is
/// read-only.
bool replace(const Path& from, const Path& target) {
    if (FileStatus old{}; ::stat(target.c_str(), &old) == 0) {
        if (::access(target.c_str(), W_OK) != 0) return false;
        ::chmod(from.c_str(), old.st_mode & 0777);
    }
    if (::rename(from.c_str(), target.c_str()) != 0) return false;
    sync_folder_of(target);
    return true;
}

/// The file that a symbolic link points to, so that replacing the content keeps the link.
Path behind_link(const Path& file) {
    std::error_code error;
    const Path target = std::filesystem::canonical(file, error);
    return error ? file : target;
}

}  // namespace

std::optional<std::string> read_file(const Path& file, std::size_t limit) {
    const OpenFile in(file, O_RDONLY | O_NONBLOCK);  // Opening a pipe must not wait for a writer.
    if (in.descriptor < 0 && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
    FileStatus status{};
    if (in.descriptor < 0 || ::fstat(in.descriptor, &status) != 0) fail_to_read(file);
    if (!S_ISREG(status.st_mode)) throw Failure("file.not_regular", {{"file", file.string()}});
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size > limit) {
        throw Failure("file.too_big", {{"file", file.string()}, {"limit", std::to_string(limit / 1024)}});
    }
    std::string bytes(size, '\0');
    std::size_t filled = 0;
    while (filled < size) {
        const ssize_t count = ::read(in.descriptor, &bytes[filled], size - filled);
        if (count < 0 && errno != EINTR) fail_to_read(file);
        if (count == 0) break;
        if (count > 0) filled += static_cast<std::size_t>(count);
    }
    bytes.resize(filled);
    return bytes;
}

void write_file(const Path& file, std::string_view bytes, Readers readers) {
    const Uninterrupted whole_write;
    const Path target = behind_link(file);

    const Path draft = target.parent_path() / fmt::format(".sobremesa-{:016x}.tmp", fresh_seed());
    const OpenFile out(draft, O_WRONLY | O_CREAT | O_EXCL, readers == Readers::owner ? 0600 : 0666);
    if (out.descriptor < 0) fail_to_write(file);

    if (!write_and_sync(out.descriptor, bytes) || !replace(draft, target)) {
        const int error = errno;
        ::unlink(draft.c_str());
        fail_to_write(file, error);
    }
}

void move_file(const Path& from, const Path& to) {
    if (!replace(from, behind_link(to))) fail_to_write(to);
}

void remove_file(const Path& file) {
    if (::unlink(file.c_str()) != 0 && errno != ENOENT) fail_to_write(file);
}

void make_folder(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) fail_to_write(folder, error.value());
}

bool is_there(const Path& file) {
    std::error_code ignored;
    return std::filesystem::exists(file, ignored);
}

void require_writable(const Path& folder) {
    make_folder(folder);
    if (::access(folder.c_str(), W_OK | X_OK) != 0) fail_to_write(folder);
}

void for_each_name(const Path& folder, const std::function<void(std::string_view)>& visit) {
    // std::filesystem would build a whole path for each name, which takes longer than reading it.
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(folder.c_str()), ::closedir);
    if (!listing && (errno == ENOENT || errno == ENOTDIR)) return;
    if (!listing) fail_to_read(folder);
    while (true) {
        errno = 0;
        const dirent* entry = ::readdir(listing.get());  // NOLINT(concurrency-mt-unsafe): the listing is not shared.
        if (entry == nullptr) break;
        const std::string_view name = std::data(entry->d_name);
        if (name != "." && name != "..") visit(name);
    }
    if (errno != 0) fail_to_read(folder);
}

std::vector<std::string> list_folder(const Path& folder) {
    std::vector<std::string> names;
    for_each_name(folder, [&](std::string_view name) { names.emplace_back(name); });
    std::ranges::sort(names);
    return names;
}

FileLock::FileLock(const Path& file) : descriptor_(::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    const int open_error = errno;
    // Locking needs no right to write, so people who share a folder can use the lock that one of them created.
    if (descriptor_ < 0) descriptor_ = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail_to_write(file, open_error);
    while (::flock(descriptor_, LOCK_EX) != 0) {
        const int error = errno;
        if (error == EINTR) continue;
        ::close(descriptor_);
        fail_to_write(file, error);
    }
}

FileLock::~FileLock() { ::close(descriptor_); }

}  // namespace sobremesa
