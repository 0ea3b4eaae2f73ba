// The notations of a game.
#include "connect4/positions/move_list.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/text.hpp"
#include "connect4/positions/grid.hpp"
#include "connect4/positions/typed.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {
namespace {

using Words = std::vector<std::string_view>;

/// Longer than any game in any notation, with a score for each column.
constexpr std::size_t longest_list = 4096;

/// Whether the word is all digits.
bool is_digits(std::string_view word) { return word.find_first_not_of("0123456789") == std::string_view::npos; }

/// Whether the word is a column's letter, with or without a row's number.
bool is_cell_name(std::string_view word) {
    return word.front() >= 'a' && word.front() < 'a' + max_side && word.size() <= 3 && is_digits(word.substr(1));
}

/// Whether three letters in a row show that the line is meant for people.
bool has_word(std::string_view line) {
    const auto is_letter = [](char byte, char /*any*/) { return (byte >= 'a' && byte <= 'z') || (byte & 0x80) != 0; };
    return !std::ranges::search_n(line, 3, 'a', is_letter).empty();
}

/// The words of a line, without the numbers of its moves. The dashes of "3-3-4" and "3 -> 3" are blanked in the line.
Words words_in(std::string& line) {
    for (std::size_t dash = line.find('-', 1); dash != std::string::npos; dash = line.find('-', dash + 1)) {
        const bool joins = line[dash + 1] == '>' || line[dash + 1] == ' ' || is_digits(line.substr(dash - 1, 1));
        if (joins) line[dash] = ' ';
    }
    Words words = split(line, " \t,;:=\"'`{}[]()>");
    std::erase_if(words, [](std::string_view word) {
        return word == "→" || (word.ends_with('.') && is_digits(word.substr(0, word.size() - 1)));
    });
    return words;
}

/// Whether a word of the line announces moves. "Partida: 3" is a game, and "Partida 3" a title.
bool is_label(std::string_view word, std::string_view line) {
    static constexpr std::array<std::string_view, 7> labels{"moves",   "jugadas",  "movimientos", "game",
                                                            "partida", "position", "posición"};
    const std::size_t after = line.find_first_not_of(" \"'", word.data() - line.data() + word.size());
    return std::ranges::count(labels, word) > 0 && after != std::string_view::npos &&
           (line[after] == ':' || line[after] == '=');
}

/// The game of words such as "d1" and "d". Throws a Failure if a disc would land in another row than it says.
Moves named_moves(Size size, const Words& words) {
    Moves moves;
    for (const std::string_view word : words) {
        const int column = word.front() - 'a';
        const auto row = std::ranges::count(moves, column) + 1;
        moves.push_back(column);
        if (parse_natural(word.substr(1)).value_or(static_cast<int>(row)) != row) {
            throw Failure("read.wrong_row", {{"number", std::ssize(moves)}, {"cell", word}, {"row", row}});
        }
    }
    require_legal(size, moves);
    return moves;
}

/// The game in a link of our own page, which ends in "7x6/3342/X", or of a solver that counts from 1, with "pos=4453".
std::optional<Pasted> linked_game(const Words& words, const PasteOptions& options) {
    for (auto word = words.begin(); word != words.end(); ++word) {
        const std::span<const std::string_view> rest(word + 1, words.end());
        if (*word == "pos") {
            const Size size = agreed_size({7, 6}, options);
            return Pasted{size, typed_game(size, rest.empty() ? "-" : rest.front(), 1)};
        }
        if (const auto shown = parse_size(*word); shown && !rest.empty() && parse_moves(rest.front())) {
            const Size size = agreed_size(*shown, options);
            return Pasted{size, typed_game(size, rest.front()), rest.size() > 1 && rest[1] == "o"};
        }
    }
    throw Failure("read.bad_link", {});
}

/// The digits of a list of words, which may end in scores; or nothing if it is no such list.
std::optional<std::string> listed_digits(const Words& words) {
    if (!parse_moves(words.front())) return std::nullopt;
    const auto is_digit = [](std::string_view word) { return word.size() == 1 && is_digits(word); };
    if (!std::ranges::all_of(words, is_digit)) return std::string(words.front());
    std::string digits;
    for (const std::string_view word : words) digits += word;
    return digits;
}

}  // namespace

std::optional<std::string> spaced_moves(std::string_view line, Size size) {
    const Words words = split(line, " \t");
    if (words.size() < 2 || !std::ranges::all_of(words, is_digits)) return std::nullopt;
    const bool is_score = parse_natural(words[1]).value_or(size.cells()) <= size.cells() / 2 &&
                          (words[1] == "0" || words[1].front() != '0');
    const bool is_even = std::ranges::all_of(words, [&](auto word) { return word.size() == words.front().size(); });
    if (is_score && (words.size() == 2 || !is_even)) return std::nullopt;
    std::string digits;
    for (const std::string_view word : words) digits += word;
    return digits;
}

std::optional<Pasted> read_move_list(std::string_view line, const PasteOptions& options) {
    std::string text = fold_case(trim(line).substr(0, longest_list));
    if (text.find("://") != std::string::npos || text.find("pos=") != std::string::npos) {
        return linked_game(split(text, "/?&=#()<> \t\"'"), options);
    }
    Words words = words_in(text);
    Size size = options.size.value_or(Size{});
    if (const auto shown = std::ranges::find_if(words, [](auto word) { return parse_size(word).has_value(); });
        shown != words.end()) {
        size = agreed_size(*parse_size(*shown), options);
        words.erase(shown);
    }
    const auto label = std::ranges::find_if(words, [&](std::string_view word) { return is_label(word, text); });
    const bool is_labelled = label != words.end();
    if (is_labelled) words.erase(words.begin(), label + 1);
    if (words.empty() || (text.starts_with("- ") && has_word(text))) return std::nullopt;

    if (std::ranges::all_of(words, is_cell_name)) return Pasted{size, named_moves(size, words)};
    if (const auto digits = listed_digits(words); digits && (is_labelled || digits->size() > 2 || !has_word(text))) {
        // One digit and more words is a list with a slip in it, unless they are scores.
        const bool has_slip =
            digits->size() == 1 && words.size() > 2 && !has_word(text) && text.find('-') == std::string::npos;
        if (has_slip) throw Failure("read.not_understood", {{"text", printable(trim(line), 40)}});
        return Pasted{size, typed_game(size, spaced_moves(text, size).value_or(*digits), options.first_column)};
    }
    if (has_word(text) || text.find_first_of("0123456789") == std::string::npos || text.starts_with('#'))
        return std::nullopt;
    throw Failure("read.not_understood", {{"text", printable(trim(line), 40)}});
}

}  // namespace sobremesa::connect4
