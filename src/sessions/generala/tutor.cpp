// Going back over the latest turns, with the sheet as each of them found it.
#include "sessions/generala/tutor.hpp"

namespace sobremesa::sessions {
namespace {

/// The choices of a turn that was played on `sheet`. A Generala Real leaves none to make.
ExplainedTurn explain_turn(const generala::Sheet& sheet, const generala::Turn& turn, GeneralaAdviser& adviser,
                           const std::stop_token& stop) {
    ExplainedTurn explained{turn, {}, sheet.rules()};
    if (is_generala_real(turn.row, turn.points, sheet.rules())) return explained;
    for (int roll = 0; roll < std::ssize(turn.rolls); ++roll) {
        const RankedOptions ranked = adviser.rank(sheet, {turn.rolls[roll], roll + 1}, stop);
        const auto choice =
            roll < std::ssize(turn.keeps) ? generala::Choice(turn.keeps[roll]) : generala::Choice(turn.row);
        explained.choices.push_back(
            {turn.rolls[roll], ranked.option_for(choice), ranked.options.front(), ranked.for_points});
    }
    return explained;
}

}  // namespace

std::vector<ExplainedTurn> explain_computers(const storage::GeneralaRecord& record, GeneralaAdviser& adviser,
                                             const std::stop_token& stop) {
    if (!record.table.tutor) return {};
    const std::vector<generala::Turn>& turns = record.game.turns();
    const std::vector<storage::Seat>& seats = record.table.seats;
    std::size_t first = turns.size();
    while (first > 0 && turns.size() - first < seats.size() &&
           seats[turns[first - 1].player].level != storage::person) {
        --first;
    }
    std::vector<ExplainedTurn> explained;
    generala::Sheet sheet(record.table.rules, record.game.sheet().players());
    for (std::size_t index = 0; const generala::Turn& turn : turns) {
        if (index++ >= first) explained.push_back(explain_turn(sheet, turn, adviser, stop));
        sheet.set(turn.player, turn.row, turn.points);
    }
    return explained;
}

}  // namespace sobremesa::sessions
