// The processors, on Windows calls.
#include "base/os/machine.hpp"

#include <bit>

#include "base/os/windows/win32.hpp"

namespace sobremesa::os {

int usable_cores() {
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    return ::GetProcessAffinityMask(::GetCurrentProcess(), &allowed, &all) == FALSE ? 0 : std::popcount(allowed);
}

void lower_thread_priority() { ::SetThreadPriority(::GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL); }

void prefer_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace sobremesa::os
