// The name of a table, which is that of its saved game.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "storage/game_shelf.hpp"
#include "storage/nick.hpp"

namespace sobremesa::service {

struct GameKind;

/// "GAME/12" or, where each player has a shelf, "GAME/3/Ana". A shared game is "GAME/ID", and keeps any name that it
/// had before.
struct TableName {
    /// Equal for all spellings of one table's name.
    using Key = std::tuple<std::string_view, int, std::string>;

    std::string_view game;  ///< The name of one of the `game_kinds`.
    int number = 0;
    std::optional<storage::Nick> owner;
    std::string shared{};  ///< The id of a shared game.

    /// The name in `text`. Throws a Failure if it is none.
    [[nodiscard]] static TableName parse(std::string_view text);
    /// The name of a game that lies on a `shelf` of the directory. Throws a Failure if it cannot tell.
    [[nodiscard]] static TableName of(const storage::DataDir& dir, const Path& shelf,
                                      const storage::ShelvedGame& saved);

    /// The name as the API gives it.
    [[nodiscard]] std::string text() const;
    /// Its key.
    [[nodiscard]] Key key() const {
        return shared.empty() ? Key(game, number, owner ? owner->key() : "") : Key(game, -1, shared);
    }
    /// The kind of its game.
    [[nodiscard]] const GameKind& kind() const;
    /// The folder of its game's shelf.
    [[nodiscard]] Path shelf(const storage::DataDir& dir) const;
    /// The name of another game of that shelf.
    [[nodiscard]] TableName numbered(int other) const { return {game, other, owner}; }
};

}  // namespace sobremesa::service
