// Everything that the book's generator has proved, kept in a file that only grows, so that it can stop at any moment.
// Each line is one proof: KEY DISCS LOWER UPPER NODES.
#pragma once

#include <cstddef>
#include <cstdint>
#include <fstream>
#include <string>
#include <unordered_map>

#include "base/files.hpp"
#include "connect4/solver/solver.hpp"

namespace sobremesa::connect4 {

/// The proofs so far, merged by position.
class Journal {
public:
    /// All that is known about one position.
    struct Record {
        Book::Entry entry;
        std::uint64_t nodes = 0;  ///< What its proofs cost together.
    };

    /// Reads the file, if it exists, and drops a last line that was cut short. Throws std::runtime_error, and changes
    /// nothing, if it holds anything but proofs.
    explicit Journal(const Path& file);

    /// Adds a proof, unless the position is too late in the game for a book.
    void add(const DearProof& proof);
    /// Writes out what was added.
    void flush() { output_.flush(); }
    /// What is known about a position, which may be nothing.
    [[nodiscard]] Record find(const Position& position) const;
    /// The bytes of a book of the most valuable records that fit in `most_bytes`.
    [[nodiscard]] std::string make_book(std::size_t most_bytes) const;

private:
    /// Adds a proof to its position's record.
    void merge(const Record& proof);

    std::unordered_map<std::uint64_t, Record> records_;
    std::ofstream output_;
};

}  // namespace sobremesa::connect4
