// What the page shows of a league or a knock-out.
#pragma once

#include "sessions/classroom/competition.hpp"
#include "storage/json.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// What anybody may see of it: the names, and the `own` bout of whoever has this one.
[[nodiscard]] storage::Json competition_page(const sessions::Competition& competition, const std::string& name);

/// What the teacher sees besides: the `rounds`, the `standings`, those as `csv`, and the `champions` once it is over.
[[nodiscard]] storage::Json teachers_page(const sessions::Competition& competition, const Catalogue& catalogue);

}  // namespace sobremesa::views
