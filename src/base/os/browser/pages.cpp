// Large blocks of memory, from the heap. Emscripten's `mmap` writes every byte, and so makes the browser supply it.
#include "base/os/pages.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <new>

#include <unistd.h>

namespace sobremesa {

Pages::Pages(std::size_t bytes) : mapped_bytes_(bytes), mapping_(nullptr), data_(nullptr) {
    using Word = std::uint64_t;
    constexpr std::size_t page_bytes = 4096;
    constexpr std::size_t page_words = page_bytes / sizeof(Word);
    const std::size_t pages = (mapped_bytes_ + page_bytes - 1) / page_bytes;
    // The heap never shrinks, so all that lies past its end is still zero. So may be a page that was never used.
    const auto* const heap_end = static_cast<Word*>(::sbrk(0));
    if (::posix_memalign(&mapping_, page_bytes, pages * page_bytes) != 0) throw std::bad_alloc();
    data_ = mapping_;
    auto* const first = static_cast<Word*>(data_);
    for (Word* page = first; page < first + pages * page_words && page < heap_end; page += page_words) {
        if (std::any_of(page, page + page_words, std::identity())) std::fill_n(page, page_words, 0);
    }
}

Pages::~Pages() { std::free(mapping_); }

}  // namespace sobremesa
