// The heading of a player's column: a seat's number as in "j2", a name, or both as in "Jugador 2: Ana".
#pragma once

#include <string>
#include <string_view>

namespace sobremesa::storage {

/// What a heading says of its player.
struct Heading {
    int seat = 0;      ///< From 1; 0 if it gives none.
    std::string name;  ///< Empty if it gives none.

    bool operator==(const Heading&) const = default;
};

/// Reads a heading, such as "j2", "puntos_jugador_2", "Ana", "Puntos de Ana" or "Ana (J2)".
[[nodiscard]] Heading read_heading(std::string_view text);

}  // namespace sobremesa::storage
