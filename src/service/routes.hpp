// The calls of the API by their names. docs/api.md describes them.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "service/call.hpp"

namespace sobremesa::service {

/// How a call is answered.
struct Route {
    std::function<Json(const Call&)> answer;
    Lane lane = Lane::desk;
    /// In place of `answer`, for a search at a table: what looks at the table, from the desk, and gives the search.
    std::function<Search(const Call&)> prepare{};
    /// In place of `answer`, for a call whose body or answer is a zip: what gives the answer's bytes for the body's.
    std::function<std::string(const Call&, std::string_view body)> transfer{};
};

/// The routes by their names.
using Routes = std::map<std::string, Route>;

/// "tables", "invite", "progress" and "table/...".
[[nodiscard]] Routes table_routes();
/// "table/share" and "table/receive".
[[nodiscard]] Routes sharing_routes();
/// "export", "import", "names" and "rename".
[[nodiscard]] Routes folder_routes();
/// Those, and the calls of each kind of game.
[[nodiscard]] const Routes& all_routes();

/// "tables": those at which somebody is playing now, and the caller's own unfinished games. If the call asks for them,
/// the caller's latest `finished` games too. Each list has its newest game first.
[[nodiscard]] Json list_tables(const Call& call);

}  // namespace sobremesa::service
