// Reading and writing the cards, and looking a position up in them.
#include "connect4/course/repertoire.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::embedded {
/// The text of repertoire.txt.
std::string_view connect4_repertoire();  // NOLINT(misc-use-internal-linkage): the build generates its definition.
}  // namespace sobremesa::embedded

namespace sobremesa::connect4 {
namespace {

/// The card on a line, if it is one.
std::optional<Card> card_on(std::string_view line) {
    const std::vector<std::string_view> words = split(line, " ");
    if (words.size() != 3) return std::nullopt;
    const std::optional<int> chapter = parse_natural(words[0]);
    const std::optional<Moves> moves = parse_moves(words[1]);
    if (!chapter || !moves || moves->size() % 2 != 0 || find_illegal_move(course_board, *moves)) return std::nullopt;
    const Position position(course_board, *moves);
    if (position.is_over()) return std::nullopt;
    const std::optional<int> column = parse_natural(words[2]);
    const bool is_sound = column
                              ? position.can_play(*column)
                              : words[2] == finishing_rule_names.at(static_cast<std::size_t>(ruling_on(*moves).rule));
    return is_sound ? std::optional(Card{*chapter, *moves, column}) : std::nullopt;
}

}  // namespace

Repertoire::Repertoire(std::vector<Card> cards) : cards_(std::move(cards)) {
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        if (cards_[index].column) remembered_[folded_key(Position(course_board, cards_[index].moves))] = index;
    }
}

Repertoire Repertoire::parse(std::string_view text) {
    std::vector<Card> cards;
    for (const std::string_view line : split(text, "\n")) {
        if (trim(line).empty()) continue;
        const std::optional<Card> card = card_on(trim(line));
        if (!card) throw std::invalid_argument("not a card: " + std::string(line));
        cards.push_back(*card);
    }
    return Repertoire(std::move(cards));
}

const Repertoire& Repertoire::built_in() {
    static const Repertoire repertoire = parse(embedded::connect4_repertoire());
    return repertoire;
}

std::string Repertoire::text() const {
    std::string lines;
    for (const Card& card : cards_) {
        lines += std::to_string(card.chapter) + ' ' + to_string(card.moves) + ' ';
        lines += card.column ? std::to_string(*card.column)
                             : finishing_rule_names.at(static_cast<std::size_t>(ruling_on(card.moves).rule));
        lines += '\n';
    }
    return lines;
}

std::span<const Card> Repertoire::chapter(int number) const {
    return std::ranges::equal_range(cards_, number, {}, &Card::chapter);
}

CourseMove Repertoire::move_after(const Moves& moves) const {
    const Position position(course_board, moves);
    const auto found = remembered_.find(folded_key(position));
    if (found == remembered_.end()) return {ruling_on(moves).columns};
    const Card& card = cards_[found->second];
    const int column = card.column.value();
    CourseMove move{.memory = &card};
    if (position == Position(course_board, card.moves)) move.columns.push_back(column);
    if (position == Position(course_board, mirrored(card.moves))) move.columns.push_back(mirrored(column));
    std::ranges::sort(move.columns);
    move.columns.erase(std::ranges::unique(move.columns).begin(), move.columns.end());
    return move;
}

bool Repertoire::foresees(const Moves& moves, Defences& defences) const {
    Moves played;
    for (const int column : moves) {
        const std::vector<int> expected = played.size() % 2 == 0 ? move_after(played).columns : defences.after(played);
        if (std::ranges::count(expected, column) == 0) return false;
        played.push_back(column);
    }
    return true;
}

}  // namespace sobremesa::connect4
