// A position of Generala as a line of JSON, such as {"sheet":{"P":[40,null]},"player":2,"dice":"23334","roll":1}.
#pragma once

#include <optional>
#include <string_view>

#include "generala/rules/sheet.hpp"

namespace sobremesa::views {

/// A position to advise on.
struct AdviceQuery {
    generala::Sheet sheet;
    std::optional<generala::Throw> thrown;
    int first = 0;  ///< The player who began, whose column has been brought to the front, with the others in turn.

    /// Who is to move, counted from 0 in the order in which the sheet was given.
    [[nodiscard]] int player() const { return (first + sheet.player_to_move()) % sheet.players(); }
};

/// The position in a line of `advise --batch`, under `rules` and the line's own. Throws a Failure if it has none.
[[nodiscard]] AdviceQuery parse_advice_query(std::string_view line, generala::Rules rules);

}  // namespace sobremesa::views
