// How Conecta 4's boards, results and verdicts are put into words.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "connect4/engine/analysis.hpp"
#include "sessions/connect4/player.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// The size, with its rows and columns named.
[[nodiscard]] Message size_phrase(connect4::Size size);

/// The rival: the computer and its level, or another person.
[[nodiscard]] Message rival_phrase(int level);

/// The same in a word or two, for a list of games.
[[nodiscard]] Message short_rival_phrase(const storage::Connect4Record& record);

/// Where a saved game stands for its owner: won, lost, drawn or unfinished.
[[nodiscard]] Message state_phrase(const storage::Connect4Record& record);

/// Whether the player is improving: a sentence for each measure that has enough games.
[[nodiscard]] std::vector<Message> trend_sentences(const sessions::Connect4Progress& progress);

/// Who plays O: a person, a rival of the ladder or the computer.
[[nodiscard]] Message opponent_of(const storage::Connect4Record& record);

/// A catalogue that calls the two sides by the names of a game's players.
[[nodiscard]] Catalogue naming(const storage::Connect4Record& record, const Catalogue& catalogue);

/// "X" or "O", for the disc with this index in the game.
[[nodiscard]] std::string_view disc_letter(const storage::Replay& game, int index);

/// How the moves end: who connected four, a full board, or neither.
[[nodiscard]] Message ending_sentence(const storage::Replay& game);

/// How a finished game ended, told to its players.
[[nodiscard]] Message result_sentence(const storage::Connect4Record& record);

/// Columns with spaces between them. The leftmost is written `first_column`.
[[nodiscard]] std::string spaced(std::span<const int> columns, int first_column = 0);

/// What a column is worth to whoever plays it in `position`: "gana en 7", "empata", or an estimate.
[[nodiscard]] Message verdict_phrase(const connect4::Position& position, const connect4::ColumnValue& value);

/// Why the rules refuse a disc in `column`, if they do.
[[nodiscard]] std::optional<Message> column_refusal(const connect4::Position& position, int column);

}  // namespace sobremesa::views
