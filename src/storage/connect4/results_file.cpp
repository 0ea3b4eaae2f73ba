// The reader and the writer of a player's results.
#include "storage/connect4/results_file.hpp"

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "connect4/rules/size.hpp"

namespace sobremesa::storage {
namespace {

constexpr std::string_view outcome_letters = "gpe";
constexpr int warnings_per_file = 10;

/// The result on a line, in any case and with any usual separator.
std::optional<Result> parse_result(std::string_view line) {
    constexpr std::string_view separators = ",;|\t \"";
    const std::string folded = fold_case(line);
    std::string_view text = folded;
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    text = text.substr(0, text.find_last_not_of(separators) + 1);
    const std::size_t number = text.find_first_not_of(separators, 1);
    if (number == std::string_view::npos || number == 1) return std::nullopt;
    const std::size_t outcome = outcome_letters.find(text.front());
    const auto moves = parse_whole_number(text.substr(number));
    if (outcome == std::string_view::npos || !moves || *moves > connect4::Size{}.cells()) return std::nullopt;
    return Result{static_cast<Outcome>(outcome), *moves};
}

/// Takes a line off the text if it is exactly as the program writes one. Millions of them must read at the disk's
/// speed.
std::optional<Result> take_plain_result(std::string_view& text) {
    const auto digit_at = [&](std::size_t index) { return static_cast<unsigned char>(text[index] - '0'); };
    if (text.size() < 5 || text[1] != ',' || digit_at(2) > 9) return std::nullopt;
    const std::size_t digits = digit_at(3) > 9 ? 1 : 2;
    const std::size_t end = 2 + digits + (text[2 + digits] == '\r' ? 1 : 0);
    const std::size_t letter = outcome_letters.find(text[0]);
    if (end == text.size() || text[end] != '\n' || letter == std::string_view::npos) return std::nullopt;
    const int moves = digits == 1 ? digit_at(2) : 10 * digit_at(2) + digit_at(3);
    text.remove_prefix(end + 1);
    return Result{static_cast<Outcome>(letter), moves};
}

/// What one results file holds.
struct ResultsFile {
    Tally tally;
    std::vector<Message> warnings;  ///< About its other lines.
    bool is_document = false;       ///< It opens with other text, and has more of that than of results.
};

/// Sorts a file's lines into results and others.
ResultsFile read_results_file(const Path& file) {
    const std::string whole = decode_text(read_file(file, max_file_bytes).value_or(""));
    ResultsFile content;
    int unreadable = 0;
    std::string_view text = whole;
    for (int line_number = 1; !text.empty(); ++line_number) {
        if (const auto plain = take_plain_result(text)) {
            content.tally.add(*plain);
            continue;
        }
        const std::string_view line = take_line(text);
        if (line.empty()) continue;
        if (const auto result = parse_result(trim(line))) {
            content.tally.add(*result);
        } else if (trim(line).find_first_not_of(",; \t") != std::string_view::npos &&
                   ++unreadable <= warnings_per_file) {
            content.is_document = content.is_document || content.tally.games() == 0;
            content.warnings.push_back(
                {"results.bad_line", {{"file", file.string()}, {"line", line_number}, {"text", snippet(line)}}});
        }
    }
    if (unreadable > warnings_per_file) {
        content.warnings.push_back({"results.more_bad_lines", {{"file", file.string()}, {"total", unreadable}}});
    }
    content.tally.is_incomplete = unreadable > 0;
    content.is_document = content.is_document && unreadable > content.tally.games();
    return content;
}

}  // namespace

void Tally::add(Result result) {
    won += result.outcome == Outcome::won ? 1 : 0;
    lost += result.outcome == Outcome::lost ? 1 : 0;
    drawn += result.outcome == Outcome::drawn ? 1 : 0;
    moves += result.moves;
}

Tally& Tally::operator+=(const Tally& other) {
    won += other.won;
    lost += other.lost;
    drawn += other.drawn;
    moves += other.moves;
    is_incomplete = is_incomplete || other.is_incomplete;
    return *this;
}

Tally read_results(const DataDir& dir, const PlayerFiles& player) {
    const std::vector<Path> files = player.existing(FileKind::results);
    Tally tally;
    for (const Path& file : files) {
        const bool was_read = dir.attempt([&] {
            const ResultsFile content = read_results_file(file);
            // A document whose name only looks like a player's file has no configuration file beside it.
            if (content.is_document && player.existing(FileKind::configuration).empty()) return;
            tally += content.tally;
            for (const Message& warning : content.warnings) dir.warn(warning);
        });
        if (!was_read) tally.is_incomplete = true;
        if (&file != &files.front()) {
            dir.remark({"results.summed", {{"file", file.string()}, {"other", files.front().string()}}});
        }
    }
    return tally;
}

std::vector<Result> results_in(std::string_view text) {
    std::vector<Result> results;
    for (const std::string_view line : lines_of(text)) {
        if (const auto result = parse_result(trim(line))) results.push_back(*result);
    }
    return results;
}

std::string to_text(std::span<const Result> results, std::string_view line_end) {
    std::string text;
    for (const auto [outcome, moves] : results) {
        text += fmt::format("{},{}{}", outcome_letters[static_cast<std::size_t>(outcome)], moves, line_end);
    }
    return text;
}

std::optional<std::string> results_without(std::string text, Result result) {
    std::optional<std::pair<std::size_t, std::size_t>> last;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t left = rest.size();
        if (parse_result(trim(take_line(rest))) == result) last.emplace(text.size() - left, left - rest.size());
    }
    if (!last) return std::nullopt;
    return text.erase(last->first, last->second);
}

std::string results_with(const Path& file, std::span<const Result> results) {
    std::string bytes = read_file(file, max_file_bytes).value_or("");
    if (!wide_mark_of(bytes).empty()) bytes = decode_text(bytes);
    const std::string_view line_end = bytes.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    if (!bytes.empty() && !bytes.ends_with('\n')) bytes += line_end;
    return bytes + to_text(results, line_end);
}

}  // namespace sobremesa::storage
