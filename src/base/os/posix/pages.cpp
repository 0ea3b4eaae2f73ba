// Large blocks of memory, with POSIX `mmap`.
#include "base/os/pages.hpp"

#include <memory>
#include <new>

#include <sys/mman.h>

#include "base/os/machine.hpp"

namespace sobremesa {

Pages::Pages(std::size_t bytes)
    : mapped_bytes_(bytes < huge_page_bytes ? bytes : bytes + huge_page_bytes),  // With room to align the start.
      mapping_(mmap(nullptr, mapped_bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)),
      data_(mapping_) {
    if (mapping_ == MAP_FAILED) throw std::bad_alloc();
    if (bytes < huge_page_bytes) return;
    std::size_t room = mapped_bytes_;
    std::align(huge_page_bytes, bytes, data_, room);
    os::prefer_huge_pages(data_, bytes);
}

Pages::~Pages() { munmap(mapping_, mapped_bytes_); }

}  // namespace sobremesa
