// Plain POSIX has no affinity, no priority for one ordinary thread, and no huge pages.
#include "base/os/machine.hpp"

#include <thread>

namespace sobremesa::os {

int usable_cores() { return static_cast<int>(std::thread::hardware_concurrency()); }

void lower_thread_priority() {}

void prefer_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace sobremesa::os
