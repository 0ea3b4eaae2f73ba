// Reading and writing a table's name.
#include "service/table_name.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "service/game_kind.hpp"

namespace sobremesa::service {

TableName TableName::parse(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, "/");
    const auto number = parts.size() >= 2 ? parse_natural(parts[1]) : std::nullopt;
    for (const GameKind& kind : game_kinds()) {
        if (parts.size() == 2 && parts[0] == kind.name && storage::is_shared_id(parts[1]))
            return {.game = kind.name, .shared = std::string(parts[1])};
        const bool has_owner = kind.owner_of != nullptr;
        if (!number || parts[0] != kind.name || parts.size() != (has_owner ? 3 : 2)) continue;
        return {kind.name, *number, has_owner ? std::optional(storage::Nick::typed(parts[2])) : std::nullopt};
    }
    Fields::reject("table");
}

TableName TableName::of(const storage::DataDir& dir, const Path& shelf, const storage::ShelvedGame& saved) {
    for (const GameKind& kind : game_kinds()) {
        if (shelf == kind.folder(dir)) return {kind.name, saved.id};
        if (shelf.parent_path() == kind.folder(dir)) return {kind.name, saved.id, kind.owner_of(saved)};
    }
    throw storage::GameGone(saved.id);
}

std::string TableName::text() const {
    if (number == 0 && !shared.empty()) return fmt::format("{}/{}", game, shared);
    return fmt::format("{}/{}{}", game, number, owner ? '/' + owner->text() : "");
}

const GameKind& TableName::kind() const { return *std::ranges::find(game_kinds(), game, &GameKind::name); }

Path TableName::shelf(const storage::DataDir& dir) const {
    return owner ? kind().shelf_of(dir, *owner) : kind().folder(dir);
}

}  // namespace sobremesa::service
