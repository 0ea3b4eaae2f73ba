// Drawing Generala's dice, sheet and options.
#pragma once

#include <span>

#include "console/screen.hpp"
#include "sessions/generala/adviser.hpp"
#include "storage/generala/record.hpp"

namespace sobremesa::console {

/// Says which roll it is and what came up. On a terminal, the dice are drawn too.
void print_throw(const Screen& screen, const generala::Throw& thrown);

/// Says which rules a game has.
void print_rules(const Screen& screen, const generala::Rules& rules);

/// Prints every cell and the totals, in as many blocks of players as 80 columns need. The cell of the turn `latest`, if
/// given, stands out.
void print_sheet(const Screen& screen, std::span<const storage::Seat> seats, const generala::Sheet& sheet,
                 const generala::Turn* latest = nullptr);

/// Prints what the throw would score in each of these rows, for a player who `has_generala` or not.
void print_points(const Screen& screen, const generala::Throw& thrown, std::span<const generala::Row> rows,
                  generala::Rules rules, bool has_generala);

/// Prints the best few options for `dice`, and what their values mean.
void print_options(const Screen& screen, const sessions::RankedOptions& ranked, const generala::Dice& dice);

}  // namespace sobremesa::console
