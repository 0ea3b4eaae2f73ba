// The desktop's opener, started with posix_spawn.
#include "base/os/desktop.hpp"

#include <array>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-redundant-declaration, *-non-const-global-variables): POSIX has it in no header.
extern "C" char** environ;

namespace sobremesa::os {

bool open_in_browser(std::string address) {
    std::string opener = SOBREMESA_OPENER;
    const std::array<char*, 3> arguments{opener.data(), address.data(), nullptr};
    // The browser must not write on our output, inherit our blocked signals, or die with our Ctrl-C.
    posix_spawn_file_actions_t files{};
    ::posix_spawn_file_actions_init(&files);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        ::posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
    }
    sigset_t none{};
    sigemptyset(&none);
    posix_spawnattr_t attributes{};
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setsigmask(&attributes, &none);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
    pid_t child = 0;
    const bool started = ::posix_spawnp(&child, opener.c_str(), &files, &attributes, arguments.data(), environ) == 0;
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&files);
    if (started) std::thread([child] { ::waitpid(child, nullptr, 0); }).detach();
    return started;
}

bool are_arguments_private() { return false; }  // `ps` shows them.

bool has_own_window() { return false; }  // The desktop entry has a launcher, which sees to that.

}  // namespace sobremesa::os
