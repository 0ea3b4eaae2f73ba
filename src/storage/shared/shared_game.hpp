// A game that is played on several devices with no common server: what each link holds, and how two copies become one.
//
// A copy is one list of entries. A *play* only makes sense after all that its player saw, so the entries up to the last
// play are a line that is taken or left whole, and the line with more turns prevails. A *note*, such as taking a seat
// or resigning, makes sense wherever it comes, so none is ever dropped: those that the prevailing line lacks follow it,
// in the order of their clocks. A greatest line and a union depend neither on the order in which copies arrive nor on
// how often they do.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "storage/game_shelf.hpp"
#include "storage/json.hpp"

namespace sobremesa::storage {

/// A play or a note.
struct SharedEntry {
    int clock = 0;   ///< 0 for a play. A note's is above those of all the notes that its device knew.
    std::string by;  ///< The tag of a note's device.
    int seat = 0;    ///< For which it was made.
    std::string text;

    /// Whether it is a play.
    [[nodiscard]] bool is_play() const { return clock == 0; }

    auto operator<=>(const SharedEntry&) const = default;
};

/// All that the devices tell one another of a game.
struct SharedGame {
    std::string kind;      ///< The name of one of the `game_kinds`.
    std::string evening;   ///< The id of a game and its rematches.
    int round = 0;         ///< How many games of the evening came before it.
    std::string key;       ///< The secret from which a relay's topic and cipher follow.
    bool is_live = false;  ///< Somebody has chosen to play it through a relay.
    bool has_hints = false;
    std::string opening;  ///< The fields of its record before the first move, as JSON.
    std::vector<SharedEntry> entries;

    /// What it is known by on every device.
    [[nodiscard]] std::string id() const { return evening + '-' + std::to_string(round); }
    /// Its opening as a saved game with this seed, which a kind of game can read.
    [[nodiscard]] ShelvedGame opening_with(std::uint64_t seed) const;
    /// Adds a play. Throws a Failure if the game has no room for it.
    void play(int seat, std::string text);
    /// Adds a note, likewise.
    void note(std::string by, int seat, std::string text);

    bool operator==(const SharedGame&) const = default;
};

/// The most games in one evening.
inline constexpr int most_rounds = 1000;

/// Whether a text has the form of a shared game's id, and so is fit for a file's name.
[[nodiscard]] bool is_shared_id(std::string_view text);

/// The copy that holds all that two copies of one game do. Throws a Failure if that is too long.
[[nodiscard]] SharedGame joined(const SharedGame& a, const SharedGame& b);

/// Whether `whole` begins with all the plays of `part`.
[[nodiscard]] bool has_plays_of(const SharedGame& whole, const SharedGame& part);

/// The game as the fields of a file or a link.
[[nodiscard]] Json to_fields(const SharedGame& game);

/// The game in such fields, for a reader of `read_stored_json` to call. Whether its moves are legal is not looked at.
[[nodiscard]] SharedGame shared_game_in(const Json& fields);

/// The part of a link that holds the game.
[[nodiscard]] std::string link_to_shared(const SharedGame& game);

/// The game in that part, or in a message with the whole link. Throws a Failure if it is cut or damaged.
[[nodiscard]] SharedGame read_shared_link(std::string_view link);

}  // namespace sobremesa::storage
