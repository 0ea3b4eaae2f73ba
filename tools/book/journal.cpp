// The generator's journal, and the choice of what goes in the book.
#include "journal.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <limits>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/text.hpp"

namespace sobremesa::connect4 {
namespace {

/// The search looks in the book up to this many discs. Later nodes are too many for that to pay.
constexpr int most_book_discs = 16;

/// What a record is likely to save: its cost, discounted for each disc, as fewer searches meet a later position.
double worth(const Journal::Record& record) {
    constexpr double discount = 0.6;
    return static_cast<double>(record.nodes + DearProof::least_nodes) * std::pow(discount, record.entry.discs);
}

/// The proof on a whole line of the journal, if that is what it holds.
std::optional<Journal::Record> parse_proof(std::string_view line) {
    Journal::Record proof;
    Book::Entry& entry = proof.entry;
    std::istringstream words{std::string(line)};
    words >> entry.key >> entry.discs >> entry.score.lower >> entry.score.upper >> proof.nodes;
    return !words.fail() && words.eof() ? std::optional(proof) : std::nullopt;
}

}  // namespace

Journal::Journal(const Path& file) {
    const std::string text = read_file(file, std::numeric_limits<std::uint32_t>::max()).value_or("");
    const std::string_view whole_lines = std::string_view(text).substr(0, text.rfind('\n') + 1);
    const auto refusal = [&] { return std::runtime_error(file.string() + " is not a journal, or is damaged"); };
    if (text.find_first_not_of("0123456789- \n") != std::string::npos) throw refusal();
    for (const std::string_view line : split(whole_lines, "\n")) {
        const std::optional<Record> proof = parse_proof(line);
        if (!proof) throw refusal();
        merge(*proof);
    }

    output_.open(file, std::ios::app | std::ios::binary);
    if (!output_) throw std::runtime_error("cannot write to " + file.string());
    output_.exceptions(std::ios::failbit | std::ios::badbit);
    std::filesystem::resize_file(file, whole_lines.size());
}

void Journal::add(const DearProof& proof) {
    const Book::Entry entry{Book::key(proof.mover, proof.rival), count_cells(proof.mover | proof.rival), proof.score};
    if (entry.discs > most_book_discs) return;
    merge({entry, proof.nodes});
    output_ << fmt::format("{} {} {} {} {}\n", entry.key, entry.discs, entry.score.lower, entry.score.upper,
                           proof.nodes);
}

Journal::Record Journal::find(const Position& position) const {
    const auto found = records_.find(Book::key(position.mover(), position.rival()));
    return found != records_.end() ? found->second : Record{};
}

std::string Journal::make_book(std::size_t most_bytes) const {
    std::vector<std::pair<double, std::uint64_t>> ranking;
    ranking.reserve(records_.size());
    for (const auto& [key, record] : records_) ranking.emplace_back(worth(record), key);
    std::ranges::sort(ranking, std::greater{});
    ranking.resize(std::min(ranking.size(), most_bytes / Book::record_bytes - 1));  // One less, for the header.

    std::vector<Book::Entry> entries;
    entries.reserve(ranking.size());
    for (const auto& ranked : ranking) entries.push_back(records_.at(ranked.second).entry);
    return Book::encode(entries);
}

void Journal::merge(const Record& proof) {
    Record& record = records_[proof.entry.key];
    record.entry = {proof.entry.key, proof.entry.discs, record.entry.score & proof.entry.score};
    record.nodes += proof.nodes;
}

}  // namespace sobremesa::connect4
