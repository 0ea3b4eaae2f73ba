// The reader and the writer of the opening book.
#include "connect4/solver/book.hpp"

#include <algorithm>
#include <ranges>

#include "connect4/solver/node.hpp"

namespace sobremesa::embedded {
/// The bytes of book-7x6.bin.
std::string_view connect4_book();  // NOLINT(misc-use-internal-linkage): the build generates its definition.
}  // namespace sobremesa::embedded

namespace sobremesa::connect4 {
namespace {

constexpr std::size_t header_bytes = 1;
constexpr int score_bits = 7;
constexpr int score_offset = 64;

/// A number with a score added in its low bits.
std::uint64_t with_score(std::uint64_t number, int score) {
    return (number << score_bits) | static_cast<std::uint64_t>(score + score_offset);
}

/// The score in a number's low bits.
int low_score(std::uint64_t number) { return static_cast<int>(number % (1U << score_bits)) - score_offset; }

}  // namespace

const Book& Book::built_in() {
    static const Book book(embedded::connect4_book());
    return book;
}

std::string Book::encode(const std::vector<Entry>& entries) {
    int most_discs = 0;
    std::vector<std::uint64_t> records;
    for (const Entry& entry : entries) {
        most_discs = std::max(most_discs, entry.discs);
        records.push_back(with_score(with_score(entry.key, entry.score.lower), entry.score.upper));
    }
    std::ranges::sort(records);

    std::string bytes(header_bytes, static_cast<char>(most_discs));
    for (const std::uint64_t number : records) {
        for (std::size_t byte = record_bytes; byte-- > 0;) bytes.push_back(static_cast<char>(number >> (8 * byte)));
    }
    return bytes;
}

std::uint64_t Book::key(Cells mover, Cells rival) {
    static constexpr Shape<std::uint64_t> shape(board_size);
    return fold_mirror(shape, key_of(shape, static_cast<std::uint64_t>(mover), static_cast<std::uint64_t>(rival)));
}

std::size_t Book::size() const { return bytes_.empty() ? 0 : (bytes_.size() - header_bytes) / record_bytes; }

Bounds Book::find(Cells mover, Cells rival) const {
    const std::uint64_t wanted = key(mover, rival);
    const auto key_at = [&](int index) { return record(index) >> (2 * score_bits); };
    const auto indexes = std::views::iota(0, static_cast<int>(size()));
    const auto found = std::ranges::lower_bound(indexes, wanted, {}, key_at);
    if (found == indexes.end() || key_at(*found) != wanted) return {};
    const std::uint64_t number = record(*found);
    return {low_score(number >> score_bits), low_score(number)};
}

std::uint64_t Book::record(std::size_t index) const {
    std::uint64_t number = 0;
    for (const char byte : bytes_.substr(header_bytes + index * record_bytes, record_bytes)) {
        number = (number << 8) | static_cast<unsigned char>(byte);
    }
    return number;
}

}  // namespace sobremesa::connect4
