// All that the course "Gana al nivel 5" teaches, as cards in chapters: first examples of the finishing rules, and then
// the positions in which the first player must remember a move instead. A card stands for its mirror image too, and for
// any order of its moves. tools/repertoire writes the file, which has a card on each line:
//
//     CHAPTER MOVES COLUMN        a position to remember
//     CHAPTER MOVES RULE          an example of a rule
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>

#include "connect4/course/defences.hpp"

namespace sobremesa::connect4 {

/// How many chapters are about the rules.
inline constexpr int chapters_of_rules = 3;

/// The chapter that teaches a rule. Answering on top comes first.
[[nodiscard]] constexpr int chapter_of(FinishingRule rule) {
    if (rule >= FinishingRule::on_top) return 1;
    return rule >= FinishingRule::avoid ? 2 : 3;
}

/// A position to learn.
struct Card {
    int chapter = 0;  ///< From 1.
    Moves moves;
    std::optional<int> column;  ///< What to remember. An example of a rule has none.
};

/// What the course plays in a position.
struct CourseMove {
    std::vector<int> columns;      ///< Left to right. Any will do.
    const Card* memory = nullptr;  ///< The card that says so, unless the rules do.
};

/// The cards, and the player who knows them.
class Repertoire {
public:
    /// The one with these cards, in the order of their chapters.
    explicit Repertoire(std::vector<Card> cards);
    /// The one in a file's text. Throws std::invalid_argument for a line that is no card.
    [[nodiscard]] static Repertoire parse(std::string_view text);
    /// The one that is compiled into the library.
    [[nodiscard]] static const Repertoire& built_in();

    /// Its file's text.
    [[nodiscard]] std::string text() const;
    /// Every card.
    [[nodiscard]] std::span<const Card> cards() const { return cards_; }
    /// Those of one chapter; none if there is no such chapter.
    [[nodiscard]] std::span<const Card> chapter(int number) const;
    /// The number of the last chapter.
    [[nodiscard]] int chapters() const { return cards_.empty() ? 0 : cards_.back().chapter; }
    /// How many positions there are to remember.
    [[nodiscard]] int positions() const { return static_cast<int>(remembered_.size()); }

    /// The move of a player who knows the cards and the rules, after legal moves that leave the first player to move.
    [[nodiscard]] CourseMove move_after(const Moves& moves) const;
    /// Whether some legal moves are a game between that player and level 5, as far as they go.
    [[nodiscard]] bool foresees(const Moves& moves, Defences& defences) const;

private:
    std::vector<Card> cards_;
    std::unordered_map<Cells, std::size_t, CellsHash> remembered_;  ///< Each one's index, by `folded_key`.
};

}  // namespace sobremesa::connect4
