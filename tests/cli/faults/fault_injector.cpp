// A library for LD_PRELOAD that breaks the program's Nth change to the disk, for N in $FAULT_AT. $FAULT says how:
//
//     kill    SIGKILL just before the call
//     torn    half of a write, and then SIGKILL
//     short   a write takes half of its bytes
//     blip    the call fails for lack of space
//     full    so does every later call, but for those that delete
//     swept   the file that is about to be renamed is deleted first
//
// "torn" and "short" count writes alone, and "swept" renames. When the fault strikes, "<fault:KIND>" goes to standard
// error.
#include <array>
#include <atomic>
#include <bit>
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdlib>
#include <string>
#include <string_view>
#include <tuple>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

/// What a call does to the disk.
enum class Change { none, create, write, sync, folder_sync, rename, remove };

/// What is to become of a call.
enum class Fate { goes_on, fails, halved, swept };

/// The variable's value, or "0".
std::string setting(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables.
    return value != nullptr ? value : "0";
}

/// Counts a call, and decides its fate.
Fate fate_of(Change change) {
    static const std::string fault = setting("FAULT");
    static const int chosen = std::stoi(setting("FAULT_AT"));
    static std::atomic<int> calls;
    const bool halves = fault == "torn" || fault == "short";
    if (change == Change::none || (halves && change != Change::write)) return Fate::goes_on;
    if (fault == "swept" && change != Change::rename) return Fate::goes_on;
    const int call = ++calls;
    if (call > chosen && fault == "full" && change != Change::remove) return Fate::fails;
    if (call != chosen) return Fate::goes_on;

    constexpr std::array kinds{"", "create", "write", "sync", "folder_sync", "rename", "remove"};
    const std::string mark = std::string("<fault:") + kinds.at(static_cast<std::size_t>(change)) + ">\n";
    ::syscall(SYS_write, STDERR_FILENO, mark.data(), mark.size());
    if (fault == "kill") std::ignore = std::raise(SIGKILL);
    if (fault == "swept") return Fate::swept;
    return halves ? Fate::halved : Fate::fails;
}

/// Calls the C library's function `name`, unless its fate is to fail.
template <class Result, class... Arguments>
Result call_library(Fate fate, const char* name, Arguments... arguments) {
    if (fate != Fate::fails) return std::bit_cast<Result (*)(Arguments...)>(::dlsym(RTLD_NEXT, name))(arguments...);
    errno = ENOSPC;
    return -1;
}

/// A call that makes one change.
template <class... Arguments>
int change_call(Change change, const char* name, Arguments... arguments) {
    return call_library<int>(fate_of(change), name, arguments...);
}

/// A call that writes bytes. The standard streams are spared.
template <class... Offset>
ssize_t write_call(const char* name, int descriptor, const void* bytes, size_t count, Offset... offset) {
    const Fate fate = fate_of(descriptor > STDERR_FILENO ? Change::write : Change::none);
    const size_t taken = fate == Fate::halved ? (count + 1) / 2 : count;
    const auto written = call_library<ssize_t>(fate, name, descriptor, bytes, taken, offset...);
    if (fate == Fate::halved && setting("FAULT") == "torn") std::ignore = std::raise(SIGKILL);
    return written;
}

/// Whether there is such a name.
bool exists(const char* name, int folder = AT_FDCWD) { return ::faccessat(folder, name, F_OK, 0) == 0; }

/// What making that name changes.
Change making(const char* name, int folder = AT_FDCWD) { return exists(name, folder) ? Change::none : Change::create; }

/// What deleting that name changes.
Change deleting(const char* name, int folder = AT_FDCWD) {
    return exists(name, folder) ? Change::remove : Change::none;
}

/// What syncing that descriptor changes.
Change syncing(int descriptor) {
    struct stat status{};
    return ::fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode) ? Change::folder_sync : Change::sync;
}

/// A call that opens a file, and may create or empty it. `rest` holds the mode, if the flags need one.
int open_call(int folder, const char* name, int flags, std::va_list rest) {
    const bool is_nameless = (flags & O_TMPFILE) == O_TMPFILE;
    const bool may_create = (flags & O_CREAT) != 0;
    const mode_t mode = may_create || is_nameless ? va_arg(rest, mode_t) : 0;
    Change change = may_create ? making(name, folder) : Change::none;
    if (is_nameless || (flags & O_TRUNC) != 0) change = Change::create;
    return change_call(change, "openat", folder, name, flags, mode);
}

}  // namespace

// Each function below takes the place of the C library's of the same name, whose parameters have reserved names.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name, cppcoreguidelines-pro-bounds-array-to-pointer-decay)
extern "C" {

int open(const char* name, int flags, ...) {
    std::va_list rest;
    va_start(rest, flags);
    const int descriptor = open_call(AT_FDCWD, name, flags, rest);
    va_end(rest);
    return descriptor;
}

int openat(int folder, const char* name, int flags, ...) {
    std::va_list rest;
    va_start(rest, flags);
    const int descriptor = open_call(folder, name, flags, rest);
    va_end(rest);
    return descriptor;
}

int mkdir(const char* name, mode_t mode) noexcept { return change_call(making(name), "mkdir", name, mode); }

int mkdirat(int folder, const char* name, mode_t mode) noexcept {
    return change_call(making(name, folder), "mkdirat", folder, name, mode);
}

ssize_t write(int descriptor, const void* bytes, size_t count) { return write_call("write", descriptor, bytes, count); }

ssize_t pwrite(int descriptor, const void* bytes, size_t count, off_t offset) {
    return write_call("pwrite", descriptor, bytes, count, offset);
}

int fsync(int descriptor) { return change_call(syncing(descriptor), "fsync", descriptor); }

int fdatasync(int descriptor) { return change_call(syncing(descriptor), "fdatasync", descriptor); }

int rename(const char* from, const char* to) noexcept {
    const Fate fate = fate_of(Change::rename);
    if (fate == Fate::swept) ::syscall(SYS_unlinkat, AT_FDCWD, from, 0);
    return call_library<int>(fate, "rename", from, to);
}

int renameat(int from_folder, const char* from, int to_folder, const char* to) noexcept {
    return change_call(Change::rename, "renameat", from_folder, from, to_folder, to);
}

int renameat2(int from_folder, const char* from, int to_folder, const char* to, unsigned flags) noexcept {
    return change_call(Change::rename, "renameat2", from_folder, from, to_folder, to, flags);
}

int link(const char* from, const char* to) noexcept { return change_call(Change::rename, "link", from, to); }

int linkat(int from_folder, const char* from, int to_folder, const char* to, int flags) noexcept {
    return change_call(Change::rename, "linkat", from_folder, from, to_folder, to, flags);
}

int unlink(const char* name) noexcept { return change_call(deleting(name), "unlink", name); }

int unlinkat(int folder, const char* name, int flags) noexcept {
    return change_call(deleting(name, folder), "unlinkat", folder, name, flags);
}

int remove(const char* name) noexcept { return change_call(deleting(name), "remove", name); }
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name, cppcoreguidelines-pro-bounds-array-to-pointer-decay)
