// How Generala's players, rows, choices and results are put into words.
#pragma once

#include <span>
#include <vector>

#include "generala/review/review.hpp"
#include "sessions/generala/adviser.hpp"
#include "sessions/generala/history.hpp"
#include "storage/generala/record.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// The name of whoever sits in a seat: the one given, "Jugador 2" or "Ordenador".
[[nodiscard]] Message player_name(std::span<const storage::Seat> seats, int player);

/// The names of one or more of the players, as a list.
[[nodiscard]] Message names_of(std::span<const storage::Seat> seats, std::span<const int> some);

/// Everyone at the table, with the computer's level.
[[nodiscard]] Message table_phrase(std::span<const storage::Seat> seats);

/// The row's name: "Escalera", "Treses".
[[nodiscard]] Message row_name(generala::Row row);

/// The faces, with spaces between them.
[[nodiscard]] std::string spaced(const generala::Dice& dice);

/// What to do with `dice` to take the option, naming the dice to roll again as they would be typed.
[[nodiscard]] Message option_phrase(const generala::Option& option, const generala::Dice& dice);

/// What an option is worth: a chance of winning, or the points expected.
[[nodiscard]] Message value_phrase(const generala::Option& option, bool for_points);

/// A choice beside the best one, with what each is worth. `key` is the sentence that holds them.
[[nodiscard]] Message comparison(std::string key, const generala::Option& chosen, const generala::Option& best,
                                 const generala::Dice& dice, bool for_points = false);

/// A reviewed decision: the best choice, or a worse one beside the best.
[[nodiscard]] Message decision_phrase(const generala::Decision& decision);

/// What a finished turn wrote.
[[nodiscard]] Message turn_sentence(std::span<const storage::Seat> seats, const generala::Turn& turn,
                                    const generala::Rules& rules);

/// Who won a finished sheet, or who tied.
[[nodiscard]] Message winners_sentence(std::span<const storage::Seat> seats, const generala::Sheet& sheet,
                                       std::span<const int> winners);

/// How a game ended, or that it has not.
[[nodiscard]] Message ending_sentence(const storage::GeneralaRecord& record);

/// Each player's total, for a list of games: "Ana: 36, Luis: 20".
[[nodiscard]] std::string totals_line(const storage::GeneralaRecord& record, const Catalogue& catalogue);

/// Where a saved game stands, for a list of games: who won, or that it is unfinished.
[[nodiscard]] Message state_phrase(const storage::GeneralaRecord& record);

/// Whether each person is improving: a sentence for each measure that has enough games.
[[nodiscard]] std::vector<Message> trend_sentences(std::span<const sessions::GeneralaProgress> people);

/// A moment that decided a game.
[[nodiscard]] Message moment_sentence(std::span<const storage::Seat> seats, const generala::Review& review,
                                      const generala::Moment& moment);

}  // namespace sobremesa::views
