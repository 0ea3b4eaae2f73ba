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

/// Whether the text, in any case, is one of the `names`, which are separated by commas.
[[nodiscard]] bool is_among(std::string_view text, std::string_view names);

/// Whether a column with this heading holds totals or remarks, and is no player's.
[[nodiscard]] bool is_aside(std::string_view heading);

/// Whether the text is what stands over the names of the rows.
[[nodiscard]] bool is_corner(std::string_view heading);

}  // namespace sobremesa::storage
