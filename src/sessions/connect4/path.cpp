// Explaining the course's moves, and going round its cards.
#include "sessions/connect4/path.hpp"

#include <algorithm>

#include "connect4/review/contrast.hpp"
#include "connect4/review/forced_play.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::sessions {

using connect4::Card;
using connect4::Repertoire;

namespace {

/// Whether an idea is about threats, and not only about where a disc stands or a slip of the rival's.
bool is_about_threats(const std::optional<connect4::Idea>& idea) {
    return idea && idea->kind < connect4::Idea::Kind::wasted_threat;
}

/// What tells a remembered column from the rules' own: the threats that follow either, or else what its disc does.
std::optional<connect4::Idea> idea_against(const connect4::Position& position, int column, int rejected) {
    const connect4::Moves line = expected_play(position, column);
    const connect4::Contrast found = contrast(position, line, expected_play(position, rejected));
    if (is_about_threats(found.merit)) return found.merit;
    if (is_about_threats(found.fault)) return found.fault;
    std::optional<connect4::Idea> alone = contrast(position, {column}, {}).merit;
    if (alone && alone->kind != connect4::Idea::Kind::centre) return alone;
    if (found.fault) return found.fault;
    const std::optional<connect4::Idea> later = contrast(position, line, {}).merit;
    return is_about_threats(later) ? later : found.merit;
}

/// An idea of the course's board, as a mirror shows it.
connect4::Idea mirrored_idea(connect4::Idea idea) {
    idea.line = connect4::mirrored(idea.line);
    for (connect4::Cell& cell : idea.cells) cell.column = connect4::mirrored(cell.column);
    return idea;
}

}  // namespace

TaughtMove taught_move(const connect4::Moves& moves, connect4::Defences& defences, std::optional<int> column) {
    const connect4::CourseMove move = Repertoire::built_in().move_after(moves);
    const bool will_do = column && std::ranges::count(move.columns, *column) > 0;
    TaughtMove taught{moves, will_do ? *column : move.columns.front(), connect4::ruling_on(moves)};
    if (move.memory == nullptr || taught.ruling.columns == move.columns) return taught;

    const connect4::Position position(connect4::course_board, moves);
    std::vector<int> others = taught.ruling.columns;
    std::erase(others, taught.column);
    if (others.empty()) return taught;
    const auto wins = [&](int other) { return defences.wins_with(position, other); };
    const int rejected = std::ranges::min(others, {}, wins);
    taught.is_remembered = true;
    taught.rules_would_win = wins(rejected);
    taught.rejected = rejected;
    const connect4::Position next = position.after(taught.column);
    if (const connect4::Cells threats = next.immediate_threats(next.rival()); threats != 0)
        taught.forced = next.shape().column_of(threats);
    // The idea is sought on the card's own side, so that a position and its mirror image get the same reason.
    const connect4::Position own(connect4::course_board, move.memory->moves);
    const bool is_own_side = own == position && taught.column == move.memory->column;
    taught.idea = idea_against(own, move.memory->column.value(), is_own_side ? rejected : connect4::mirrored(rejected));
    if (taught.idea && !is_own_side) taught.idea = mirrored_idea(*taught.idea);
    return taught;
}

std::string drill_name(const Card& card) { return connect4::to_string(card.moves); }

const Card* card_with(const connect4::Moves& moves) {
    const connect4::Moves image = connect4::mirrored(moves);
    for (const Card& card : Repertoire::built_in().cards()) {
        if (card.moves == moves || card.moves == image) return &card;
    }
    return nullptr;
}

int count_cards(std::span<const Card> cards, const RoutineBook& book, DrillState state) {
    return static_cast<int>(
        std::ranges::count(cards, state, [&](const Card& card) { return book.state_of(drill_name(card)); }));
}

DrillRound::DrillRound(const RoutineBook& book, std::optional<int> chapter)
    : book_(book),
      cards_(chapter ? Repertoire::built_in().chapter(*chapter) : Repertoire::built_in().cards()),
      takes_fresh_(chapter.has_value()) {}

bool DrillRound::is_waiting(const Card& card) const {
    const DrillState state = book_.state_of(drill_name(card));
    return state == DrillState::due || (takes_fresh_ && state == DrillState::fresh);
}

int DrillRound::waiting() const {
    return static_cast<int>(std::ranges::count_if(cards_, [&](const Card& card) { return is_waiting(card); }));
}

connect4::Moves DrillRound::next(const Card* last) const {
    std::vector<const Card*> order;
    for (const Card& card : cards_) order.push_back(&card);
    if (const auto at = std::ranges::find(order, last); at != order.end()) std::ranges::rotate(order, at + 1);
    const auto found = std::ranges::find_if(order, [&](const Card* card) { return is_waiting(*card); });
    const Card& card = found == order.end() ? *order.front() : **found;
    const storage::Drill drill = book_.drill(drill_name(card));
    return drill.streak % 2 == 1 ? connect4::mirrored(card.moves) : card.moves;
}

}  // namespace sobremesa::sessions
