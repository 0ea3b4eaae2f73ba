// Network interfaces, the desktop's opener and resource limits, on POSIX calls.
#include "base/host.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sobremesa {

std::optional<std::string> home_network_address() {
    ifaddrs* interfaces = nullptr;
    if (::getifaddrs(&interfaces) != 0) return std::nullopt;
    std::optional<std::string> best;
    for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
        const bool is_connected = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (!is_connected || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        std::array<char, INET_ADDRSTRLEN> text{};
        ::getnameinfo(each->ifa_addr, sizeof(sockaddr_in), text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
        // Home routers give out 192.168.x.x, which containers and tunnels seldom use.
        const std::string address = text.data();
        if (!best || (address.starts_with("192.168.") && !best->starts_with("192.168."))) best = address;
    }
    ::freeifaddrs(interfaces);
    return best;
}

bool open_in_browser(std::string address) {
    std::string opener = "xdg-open";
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

int allow_open_files(int wanted) {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min(static_cast<rlim_t>(wanted), limit.rlim_max));
    ::setrlimit(RLIMIT_NOFILE, &limit);
    return static_cast<int>(std::min(static_cast<rlim_t>(wanted), limit.rlim_cur));
}

void lower_thread_priority() {
#ifdef __linux__
    ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), 10);
#endif
}

void keep_from_children(int descriptor) { ::fcntl(descriptor, F_SETFD, FD_CLOEXEC); }

}  // namespace sobremesa
