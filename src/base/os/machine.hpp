// The processors and the memory, where a system offers more than standard C++ does.
#pragma once

#include <cstddef>

namespace sobremesa::os {

/// How many cores this process may keep busy, or 0 if that is not known.
[[nodiscard]] int usable_cores();

/// Makes the calling thread give way to the others, where the system can do that for one thread.
void lower_thread_priority();

/// Asks for huge pages behind this memory. It is only advice: small pages work too.
void prefer_huge_pages(void* start, std::size_t bytes);

}  // namespace sobremesa::os
