// The processors and the memory, on Linux's own calls.
#include "base/os/machine.hpp"

#include <algorithm>
#include <fstream>
#include <thread>

#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace sobremesa::os {

int usable_cores() {
    cpu_set_t allowed{};
    const bool is_known = ::sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    const int cores = is_known ? CPU_COUNT(&allowed) : static_cast<int>(std::thread::hardware_concurrency());
    // A container may see every core, and have the time of only a few. Without a limit, the file starts with "max".
    int quota = 0;
    int period = 0;
    std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period;
    return period > 0 ? std::min(cores, (quota + period - 1) / period) : cores;
}

void lower_thread_priority() { ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), 10); }

void prefer_huge_pages(void* start, std::size_t bytes) { ::madvise(start, bytes, MADV_HUGEPAGE); }

}  // namespace sobremesa::os
