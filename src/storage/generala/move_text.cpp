// The writer and the reader of each kind of move.
#include "storage/generala/move_text.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.hpp"
#include "generala/rules/row_names.hpp"

namespace sobremesa::storage {
namespace {

namespace moves = generala::moves;

/// Two words with a space between them. A game has a hundred such moves, so the text is made in one piece.
std::string two_words(std::string_view first, std::string_view second) {
    std::string text(first.size() + 1 + second.size(), ' ');
    first.copy(text.data(), first.size());
    second.copy(&text[first.size() + 1], second.size());
    return text;
}

/// Spells each kind of move.
struct MoveWriter {
    std::string operator()(const moves::Roll& move) const { return two_words("roll", to_string(move.dice)); }
    std::string operator()(const moves::LateRoll& move) const {
        return fmt::format("join {} {}", to_string(move.thrown.dice), move.thrown.roll);
    }
    std::string operator()(const moves::Keep& move) const { return two_words("keep", to_string(move.dice)); }
    std::string operator()(const moves::Score& move) const { return two_words("score", label_of(move.row)); }
    std::string operator()(const moves::Write& move) const {
        return fmt::format("write {} {}", label_of(move.row), move.points);
    }
    std::string operator()(const moves::Correct& move) const {
        return fmt::format("correct {} {} {} {}", move.player, label_of(move.row), label_of(move.to), move.points);
    }
    std::string operator()(const moves::Skip& /*move*/) const { return "skip"; }
    std::string operator()(const moves::Join& /*move*/) const { return "arrive"; }
    std::string operator()(const moves::Withdraw& move) const { return fmt::format("withdraw {}", move.player); }
    std::string operator()(const moves::Resign& move) const { return fmt::format("resign {}", move.player); }
    std::string operator()(const moves::Return& move) const { return fmt::format("return {}", move.player); }
};

/// A move of this kind, if all its parts are there.
template <class Kind, class... Parts>
std::optional<generala::Move> move_of(const std::optional<Parts>&... parts) {
    if ((parts && ...)) return Kind{*parts...};
    return std::nullopt;
}

/// The row that a word names. Its label, which is what gets written, is tried first: that saves a sixth of the time
/// of reading a game.
std::optional<generala::Row> row_in(std::string_view word) {
    for (const generala::Row row : generala::rows_of({.doble = true})) {
        if (word.starts_with(label_of(row).front()) && word == label_of(row)) return row;
    }
    return generala::row_named(fold_case(word));
}

/// The first five words of a text, and empty ones in the place of any that it lacks.
std::array<std::string_view, 5> first_words(std::string_view text) {
    std::array<std::string_view, 5> words;
    for (std::string_view& word : words) {
        while (text.starts_with(' ')) text.remove_prefix(1);
        if (text.empty()) break;
        word = {text.begin(), std::ranges::find(text, ' ')};
        text.remove_prefix(word.size());
    }
    return words;
}

}  // namespace

std::string move_text(const generala::Move& move) { return std::visit(MoveWriter(), move); }

std::optional<generala::Move> parse_move(std::string_view text) {
    const std::array words = first_words(text);
    const auto dice = generala::parse_dice(words[1]);
    const auto row = [&](int index) { return row_in(words.at(index)); };
    const auto number = [&](int index) { return parse_natural(words.at(index)); };
    const std::string_view kind = words.front();
    if (kind == "roll") return move_of<moves::Roll>(dice);
    if (kind == "join" && dice && number(2)) return moves::LateRoll{{*dice, *number(2)}};
    if (kind == "keep") return move_of<moves::Keep>(dice);
    if (kind == "score") return move_of<moves::Score>(row(1));
    if (kind == "write") return move_of<moves::Write>(row(1), number(2));
    if (kind == "correct") return move_of<moves::Correct>(number(1), row(2), row(3), number(4));
    if (kind == "skip") return moves::Skip{};
    if (kind == "arrive") return moves::Join{};
    if (kind == "withdraw") return move_of<moves::Withdraw>(number(1));
    if (kind == "return") return move_of<moves::Return>(number(1));
    if (kind == "resign") return move_of<moves::Resign>(number(1));
    return std::nullopt;
}

}  // namespace sobremesa::storage
