// Conecta 4's puzzle of the day. It is on the classic board, and grows harder from Monday to Sunday.
#pragma once

#include "sessions/connect4/practice.hpp"
#include "sessions/routine.hpp"

namespace sobremesa::sessions {

/// A player's routine.
[[nodiscard]] RoutineBook routine_of(const Connect4Player& player, Calendar now);

/// The puzzle of a day, which is named "daily/DAY".
[[nodiscard]] Connect4Exercise connect4_daily(Day day);

/// Judges a column in `game`, where play in that day's `puzzle` has come to or, with none, gives up. The answer is
/// noted in `book` if it `counts`. After the last try, a wrong one gets the solution.
[[nodiscard]] Connect4Attempt answer_daily(Connect4Practice& practice, RoutineBook& book, Day day,
                                           const Connect4Exercise& puzzle, const storage::Replay& game,
                                           std::optional<int> column, bool counts);

}  // namespace sobremesa::sessions
