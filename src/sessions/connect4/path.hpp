// A player's way through the course "Gana al nivel 5": why each move is played, and which card to drill next.
#pragma once

#include "connect4/course/repertoire.hpp"
#include "connect4/review/idea.hpp"
#include "sessions/routine.hpp"

namespace sobremesa::sessions {

/// One of the course's moves, and the reason for it.
struct TaughtMove {
    connect4::Moves moves;  ///< The game before it.
    int column = 0;
    connect4::Ruling ruling;             ///< What the rules say there.
    bool is_remembered = false;          ///< A card overrules them.
    bool rules_would_win = false;        ///< Of such a move: theirs win too, but with more to remember.
    std::optional<int> rejected;         ///< Of such a move: a column of theirs, and one that fails if any does.
    std::optional<int> forced;           ///< Of such a move: where the rival must then block, if anywhere.
    std::optional<connect4::Idea> idea;  ///< Of such a move: what it does, or what that column allows.
};

/// The course's move after some that it foresees, or after a card's: `column` if that will do, and else its first.
[[nodiscard]] TaughtMove taught_move(const connect4::Moves& moves, connect4::Defences& defences,
                                     std::optional<int> column = std::nullopt);

/// The name of a card's drill.
[[nodiscard]] std::string drill_name(const connect4::Card& card);

/// The card whose moves these are, or their mirror image; null if there is none.
[[nodiscard]] const connect4::Card* card_with(const connect4::Moves& moves);

/// How many of some cards stand so in a player's routine.
[[nodiscard]] int count_cards(std::span<const connect4::Card> cards, const RoutineBook& book, DrillState state);

/// Some cards to drill: those of a chapter that are new or due, or with no chapter, all that are due.
class DrillRound {
public:
    /// A round over the routine in `book`, which must outlive it. The chapter must be one of the course's.
    DrillRound(const RoutineBook& book, std::optional<int> chapter);

    /// Whether a card is waiting to be drilled.
    [[nodiscard]] bool is_waiting(const connect4::Card& card) const;
    /// How many are.
    [[nodiscard]] int waiting() const;
    /// Whether any card comes after this one in the round's order.
    [[nodiscard]] bool goes_on_after(const connect4::Card& card) const { return &card != &cards_.back(); }
    /// The moves of the next card that is waiting after `last`, and round again, or else of the one that follows it. A
    /// card that has been known is shown from the other side each time, since level 5 plays on both.
    [[nodiscard]] connect4::Moves next(const connect4::Card* last) const;

private:
    const RoutineBook& book_;
    std::span<const connect4::Card> cards_;
    bool takes_fresh_;
};

}  // namespace sobremesa::sessions
