// The Conecta 4 coach's reasons, in words.
#pragma once

#include "base/message.hpp"
#include "sessions/connect4/coach.hpp"

namespace sobremesa::views {

/// What can be said of a move, in a phrase whose subject is the move: "deja ganar en la columna 4, en diagonal".
/// The leftmost column is written `first_column`.
[[nodiscard]] Message reason_phrase(const connect4::Verdict& verdict, int first_column = 0);

/// The sentence `key`, which takes a verdict's column and reason.
[[nodiscard]] Message column_sentence(std::string key, const connect4::Verdict& verdict);

/// Why a column does not solve the exercise, if that can be said without giving the solution away.
[[nodiscard]] Message refutation(const connect4::Verdict& verdict);

/// A move of a reviewed game, with its grade, its reason and the better column.
[[nodiscard]] Message move_sentence(const sessions::Connect4Review& review, int index, int first_column);

}  // namespace sobremesa::views
