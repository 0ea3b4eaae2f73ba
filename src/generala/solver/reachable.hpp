// Which sheets a game can produce.
#pragma once

#include <optional>

#include "generala/rules/sheet.hpp"

namespace sobremesa::generala {

/// Why no game can reach a sheet.
enum class Unreachable {
    impossible_score,        ///< A cell holds a number that no dice score in its row.
    doble_without_generala,  ///< GD holds points, and G holds none.
    two_generala_reals,      ///< The first would have ended the game.
    uneven_turns,            ///< One player has had two or more turns more than another.
};

/// What is wrong with the sheet, if anything. Any player may have begun, and a finished sheet can be reached.
[[nodiscard]] std::optional<Unreachable> why_unreachable(const Sheet& sheet);

}  // namespace sobremesa::generala
