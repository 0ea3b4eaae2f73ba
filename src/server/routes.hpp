// The calls of the JSON API, which docs/web.md describes. Each is a POST to /api/NAME.
#pragma once

#include <functional>
#include <map>
#include <stop_token>
#include <string>

#include "server/hall.hpp"

namespace sobremesa::server {

/// Thrown to end a search whose client has left.
struct Abandoned : std::exception {};

/// One call.
struct Call {
    Hall& hall;
    Visitor visitor;
    Fields fields;
    std::stop_token gone;  ///< Is asked to stop if the client leaves.

    /// The visitor's language.
    [[nodiscard]] const views::Catalogue& catalogue() const { return *visitor.catalogue; }
    /// A message in that language.
    [[nodiscard]] std::string text(const Message& message) const { return catalogue().text(message); }
    /// The Conecta 4 player in the field `nick`.
    [[nodiscard]] sessions::Connect4Player player() const {
        return {hall.dir(), storage::Nick::typed(fields.text("nick"))};
    }
    /// Notes how far this call's review has come. Throws Abandoned if the client has left.
    void report(double done) const {
        const bool has_left = gone.stop_requested();
        hall.reviews().note(visitor.device, has_left ? 1 : done);
        if (has_left) throw Abandoned();
    }
};

/// How a call is answered.
struct Route {
    std::function<Json(const Call&)> answer;
    bool searches = false;  ///< It waits in the coach's queue, and not at the desk.
};

/// The routes by their names.
using Routes = std::map<std::string, Route>;

/// Opens a table, unless that is refused, for the game that `save` stores and names. Seats the caller in all but the
/// seats that are `for_others`, and returns its state. For a rematch, the field `after` names the last table, and
/// everyone keeps their seat.
[[nodiscard]] Json open_table(const Call& call, const std::vector<int>& for_others,
                              const std::function<std::string()>& save);

/// "tables", "invite", "progress" and "table/...". `invitation` is the link for other devices; empty if they cannot
/// come.
[[nodiscard]] Routes table_routes(const std::string& invitation);
/// "conecta4/...", but for practice.
[[nodiscard]] Routes connect4_routes();
/// "generala/...", but for practice.
[[nodiscard]] Routes generala_routes();
/// The "exercise" and the "answer" of both games.
[[nodiscard]] Routes practice_routes();

}  // namespace sobremesa::server
