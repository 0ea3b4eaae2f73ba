// A library for LD_PRELOAD that breaks the program's Nth change to the disk, for N in $FAULT_AT.
// $FAULT is "kill" (SIGKILL just before the call), "full" (the call fails for lack of space) or "short" (a write takes
// one byte). It writes "<fault>" to standard error when it strikes.
#include <atomic>
#include <bit>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string>
#include <string_view>
#include <tuple>

#include <dlfcn.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

enum class Fault { none, full, cut };

/// The variable's value, or "0".
std::string setting(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables.
    return value != nullptr ? value : "0";
}

/// Counts a call, and says what is to happen to it.
Fault next_fault() {
    static std::atomic<int> calls;
    if (++calls != std::stoi(setting("FAULT_AT"))) return Fault::none;
    constexpr std::string_view mark = "<fault>";
    ::syscall(SYS_write, STDERR_FILENO, mark.data(), mark.size());
    if (setting("FAULT") == "kill") std::ignore = std::raise(SIGKILL);
    return setting("FAULT") == "full" ? Fault::full : Fault::cut;
}

/// Calls the C library's function `name`, unless the disk is to be full.
template <class Result, class... Arguments>
Result forward_call(Fault fault, const char* name, Arguments... arguments) {
    if (fault != Fault::full) return std::bit_cast<Result (*)(Arguments...)>(::dlsym(RTLD_NEXT, name))(arguments...);
    errno = ENOSPC;
    return -1;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved ones.
extern "C" {

/// write(2), for files but not for the standard streams.
ssize_t write(int descriptor, const void* bytes, size_t count) {
    const Fault fault = descriptor > STDERR_FILENO ? next_fault() : Fault::none;
    return forward_call<ssize_t>(fault, "write", descriptor, bytes, fault == Fault::cut ? size_t{1} : count);
}

/// fsync(2).
int fsync(int descriptor) { return forward_call<int>(next_fault(), "fsync", descriptor); }

/// rename(2).
int rename(const char* from, const char* to) noexcept { return forward_call<int>(next_fault(), "rename", from, to); }

/// unlink(2).
int unlink(const char* file) noexcept { return forward_call<int>(next_fault(), "unlink", file); }
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
