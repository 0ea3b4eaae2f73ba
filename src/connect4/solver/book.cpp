// The reader and the writer of the opening book.
#include "connect4/solver/book.hpp"

#include <algorithm>

#include "connect4/solver/node.hpp"

namespace sobremesa::embedded {
/// The bytes of book-7x6.bin.
std::string_view connect4_book();
}  // namespace sobremesa::embedded

namespace sobremesa::connect4 {
namespace {

constexpr std::size_t header_bytes = 1;
constexpr std::size_t record_bytes = 7;
constexpr int score_bits = 7;
constexpr int score_offset = 64;

}  // namespace

const Book& Book::built_in() {
    static const Book book(embedded::connect4_book());
    return book;
}

std::string Book::encode(const std::vector<Entry>& entries) {
    int most_discs = 0;
    std::vector<std::uint64_t> records;
    for (const auto& [position, score] : entries) {
        most_discs = std::max(most_discs, position.discs());
        records.push_back((key(position.mover(), position.rival()) << score_bits) + (score + score_offset));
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
    for (std::size_t low = 0, high = size(); low < high;) {
        const std::size_t middle = (low + high) / 2;
        const std::uint64_t number = record(middle);
        if (number >> score_bits == wanted) {
            const int score = static_cast<int>(number % (1U << score_bits)) - score_offset;
            return {score, score};
        }
        if (number >> score_bits < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return {};
}

std::uint64_t Book::record(std::size_t index) const {
    std::uint64_t number = 0;
    for (const char byte : bytes_.substr(header_bytes + index * record_bytes, record_bytes)) {
        number = (number << 8) | static_cast<unsigned char>(byte);
    }
    return number;
}

}  // namespace sobremesa::connect4
