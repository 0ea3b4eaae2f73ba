// The opening book: the proofs about 7x6 positions that cost most to find. tools/book writes it.
//
// The file is searched where it lies, so there is nothing to load. Its first byte is the most discs that any of its
// positions has. Then come records of 8 bytes, sorted, each with its most significant byte first:
//
//     | the position's key or its mirror image's: 50 bits | lower + 64: 7 bits | upper + 64: 7 bits |
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/rules/position.hpp"
#include "connect4/solver/score.hpp"

namespace sobremesa::connect4 {

/// A view of the bytes of a book.
class Book {
public:
    static constexpr Size board_size{7, 6};         ///< The only size that has a book.
    static constexpr std::size_t record_bytes = 8;  ///< What one position takes.

    /// What is proved about a position.
    struct Entry {
        std::uint64_t key = 0;  ///< See `Book::key`.
        int discs = 0;
        Bounds score;
    };

    /// The book in `bytes`, which must outlive it.
    explicit Book(std::string_view bytes) : bytes_(bytes) {}
    /// The book that is compiled into the library.
    [[nodiscard]] static const Book& built_in();
    /// The bytes of a book with these entries, whose keys differ.
    [[nodiscard]] static std::string encode(const std::vector<Entry>& entries);
    /// The number under which a book keeps the position with these discs, and its mirror image.
    [[nodiscard]] static std::uint64_t key(Cells mover, Cells rival);

    /// How many positions it has.
    [[nodiscard]] std::size_t size() const;
    /// No position in the book has more discs.
    [[nodiscard]] int most_discs() const { return bytes_.empty() ? 0 : bytes_.front(); }
    /// What the book knows about the position with these discs, which may be nothing.
    [[nodiscard]] Bounds find(Cells mover, Cells rival) const;
    /// The same for a position, which must be 7x6.
    [[nodiscard]] Bounds find(const Position& position) const { return find(position.mover(), position.rival()); }

private:
    /// One record, as a number.
    [[nodiscard]] std::uint64_t record(std::size_t index) const;

    std::string_view bytes_;
};

}  // namespace sobremesa::connect4
