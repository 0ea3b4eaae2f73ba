// Large blocks of memory, straight from the operating system.
#pragma once

#include <cstddef>

namespace sobremesa {

/// Zeroed memory that costs nothing until it is used: the system supplies each page when it is first touched.
class Pages {
public:
    /// The size of a huge page. A block at least this large asks for them, which makes random access much faster.
    static constexpr std::size_t huge_page_bytes = std::size_t{2} << 20;

    /// Reserves `bytes`, or throws `std::bad_alloc`.
    explicit Pages(std::size_t bytes);
    /// Gives the memory back.
    ~Pages();
    Pages(const Pages&) = delete;
    Pages(Pages&&) = delete;
    Pages& operator=(const Pages&) = delete;
    Pages& operator=(Pages&&) = delete;

    /// The first byte, aligned to a page.
    [[nodiscard]] void* data() const { return data_; }

private:
    std::size_t mapped_bytes_;
    void* mapping_;
    void* data_;
};

}  // namespace sobremesa
