// The ideas by which the game is won, as data that can be shown and checked on the board. A threat is an empty cell
// that would complete four. Rows are odd or even as people count them, from 1 at the bottom.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// A cell of the board. Both count from 0, and rows from the bottom.
struct Cell {
    int column = 0;
    int row = 0;

    constexpr bool operator==(const Cell&) const = default;
};

/// What a lesson teaches and a puzzle asks for, in the order of the course.
enum class Theme {
    centre,
    defence,
    open_three,
    two_threats,
    poisoned_cell,
    stacked_threats,
    forcing_moves,
    odd_and_even,
    useless_threat,
    zugzwang,
};

/// Each theme's name in JSON and in addresses.
inline constexpr std::array<std::string_view, 10> theme_names{
    "centre",          "defence",       "open-three",   "two-threats",    "poisoned-cell",
    "stacked-threats", "forcing-moves", "odd-and-even", "useless-threat", "zugzwang"};

/// Every theme, in order.
inline constexpr auto all_themes = [] {
    std::array<Theme, theme_names.size()> themes{};
    for (std::size_t index = 0; index < themes.size(); ++index) themes[index] = static_cast<Theme>(index);
    return themes;
}();

/// Something to see on the board after some moves.
struct Idea {
    /// What `cells` are, after `line`. Later versions may add kinds.
    enum class Kind {
        four,              ///< Discs of `player`, in a row.
        block,             ///< The last disc, of `player`, where the other would have connected four.
        immediate_threat,  ///< A threat that `player` can play now.
        poisoned_cell,     ///< The same, which the last disc has made playable by landing under it.
        open_three,        ///< Two playable threats, at the ends of three in a row.
        two_threats,       ///< Any other two playable threats.
        stacked_threats,   ///< A threat, and another right above it.
        forcing_moves,     ///< Two threats that cannot both be stopped, reached while each reply was forced.
        odd_threat,        ///< A threat on an odd row, which falls to `player` if the other columns fill first.
        even_threat,       ///< The same on an even row.
        waiting_threat,    ///< A threat that does not fall to `player`, but keeps the other from playing under it.
        undercut,          ///< A threat of `player`, and one of the other's above it, which comes too late.
        wasted_threat,     ///< A threat that `player` has just played under, so that the other can block it.
        hasty_threat,      ///< A playable threat that `player` has just made, and the other simply blocks.
        zugzwang,          ///< Threats of `player` above every cell where the other, who is to move, can play.
        support,           ///< The last disc, of `player`, on top of the one before; then the discs it joins or cuts.
        key_cell,          ///< The last disc, of `player`; then those of the same side on open lines through it.
        cut,               ///< The last disc, of `player`; then the other's discs on the lines that it spoils.
        centre,            ///< The last disc, of `player`, in the middle third of the columns.
    };

    Kind kind = Kind::four;
    int player = 0;           ///< Whose it is: 0 moved first.
    Moves line;               ///< From the position before the move. It is never empty.
    std::vector<Cell> cells;  ///< Where to look.

    bool operator==(const Idea&) const = default;
};

/// The kind's name in JSON, such as "odd-threat".
[[nodiscard]] std::string_view name_of(Idea::Kind kind);

/// The theme's name in JSON.
[[nodiscard]] constexpr std::string_view name_of(Theme theme) { return theme_names[static_cast<std::size_t>(theme)]; }

/// The theme with this name, if there is one.
[[nodiscard]] std::optional<Theme> parse_theme(std::string_view name);

/// The lesson that teaches a kind of idea.
[[nodiscard]] Theme theme_of(Idea::Kind kind);

}  // namespace sobremesa::connect4
