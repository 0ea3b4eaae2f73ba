// Large blocks of memory, with `VirtualAlloc`. Huge pages need a privilege that users lack, so these are small.
#include "base/os/pages.hpp"

#include <new>

#include "base/os/windows/win32.hpp"

namespace sobremesa {

Pages::Pages(std::size_t bytes)
    : mapped_bytes_(bytes),
      mapping_(::VirtualAlloc(nullptr, mapped_bytes_, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE)),
      data_(mapping_) {
    if (mapping_ == nullptr) throw std::bad_alloc();
}

Pages::~Pages() { ::VirtualFree(mapping_, 0, MEM_RELEASE); }

}  // namespace sobremesa
