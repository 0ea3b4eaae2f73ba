// How a shared game comes to be: from a table that was opened here, from a link, or as a rematch.
#pragma once

#include "service/table.hpp"
#include "storage/seats_file.hpp"

namespace sobremesa::service {

/// Makes a shared game of a saved one, unless it is one, and gives its table. It allows hints if it has a tutor or the
/// call has `hints`. The seats go to these `holders`, or else stay as they are.
[[nodiscard]] std::shared_ptr<Table> share(const Call& call, const TableName& name,
                                           const std::optional<std::vector<storage::Holder>>& holders = {});

/// If the field `after` names a shared game, opens its rematch or finds it, and gives the caller's state. Two devices
/// that do so apart have opened the same game.
[[nodiscard]] std::optional<Json> shared_rematch(const Call& call);

}  // namespace sobremesa::service
