// The name of a table, which is that of its saved game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "storage/nick.hpp"

namespace sobremesa::service {

/// "generala/12", or "conecta4/3/Ana".
struct TableName {
    int number = 0;
    std::optional<storage::Nick> owner;  ///< Whose game of Conecta 4 it is; nothing in Generala.

    /// The name in `text`. Throws a Failure if it is none.
    [[nodiscard]] static TableName parse(std::string_view text);
    /// The name as the API gives it.
    [[nodiscard]] std::string text() const;
    /// Equal for all spellings of one table's name.
    [[nodiscard]] std::pair<int, std::string> key() const { return {number, owner ? owner->key() : ""}; }
};

}  // namespace sobremesa::service
