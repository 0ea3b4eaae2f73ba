// The link that holds a finished game. The calls that review a game take it in their field `link`.
#include <algorithm>

#include "service/hall.hpp"
#include "storage/game_link.hpp"

namespace sobremesa::service {
namespace {

/// The link of the game at a `table`. That of a game in play would give away the dice to come.
Json link_of_table(const Call& call) {
    const std::shared_ptr<Table> table = call.hall.table(TableName::parse(call.fields.text("table")));
    const storage::GameShelf shelf(table->folder());
    const int number = table->name().number;
    if (std::ranges::count(shelf.unfinished(), number) > 0) throw Failure("link.unfinished", {});
    return {{"link", link_to(shelf.get(number))}};
}

}  // namespace

Routes link_routes() { return {{"table/link", {link_of_table}}}; }

}  // namespace sobremesa::service
