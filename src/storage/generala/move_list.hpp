// The moves at the end of a saved game of Generala. They are most of its text, and need no escapes, so they are written
// and read in place: reading a game takes 1.8 times as long with them as JSON values.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sobremesa::storage {

/// A saved game's text, in two parts.
struct PartedGame {
    std::string settings;                 ///< The same text with no `moves`.
    std::vector<std::string_view> moves;  ///< They lie in the whole text.
};

/// The text of a stored file with some `settings`, and `moves` as its last field.
[[nodiscard]] std::string with_moves(std::string settings, std::span<const std::string> moves);

/// The parts of a text that ends as `with_moves` ends one. Any other, such as one that an editor has laid out, has
/// none.
[[nodiscard]] std::optional<PartedGame> part_moves(std::string_view text);

}  // namespace sobremesa::storage
