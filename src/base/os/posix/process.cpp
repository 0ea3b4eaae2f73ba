// What a process is started with, on POSIX calls.
#include "base/os/process.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <tuple>

#include <sys/resource.h>

namespace sobremesa::os {

std::vector<std::string> start_program(int argc, char** argv) {
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    return {argv + std::min(argc, 1), argv + argc};
}

std::string variable(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): the program never sets a variable.
    return value != nullptr ? value : "";
}

std::filesystem::path home_folder() { return variable("HOME"); }

std::filesystem::path caches_folder() { return home_folder().empty() ? "" : home_folder() / ".cache"; }

std::tm local_time(std::time_t moment) {
    std::tm local{};
    ::localtime_r(&moment, &local);
    return local;
}

int allow_open_files(int wanted) {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min(static_cast<rlim_t>(wanted), limit.rlim_max));
    ::setrlimit(RLIMIT_NOFILE, &limit);
    return static_cast<int>(std::min(static_cast<rlim_t>(wanted), limit.rlim_cur));
}

}  // namespace sobremesa::os
