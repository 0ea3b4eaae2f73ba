// Seating people at a new table.
#include "service/opening.hpp"

#include "service/hall.hpp"
#include "service/shared/sharing.hpp"
#include "storage/game_shelf.hpp"

namespace sobremesa::service {
namespace {

/// Saves the game, seats these holders at it, and returns the caller's state.
Json open_with(const Call& call, const storage::StoredSeats& seats, const std::function<TableName()>& save) {
    call.hall.require_room();
    const TableName name = save();
    call.hall.forget(name);  // A hand may have deleted the file of a game that had its number.
    const std::shared_ptr<HomeTable> table = call.hall.home_table(name);
    for (const Holder& holder : seats.holders) call.hall.seat_index().add(holder.device, table->folder(), name.number);
    return table->open(call.visitor, seats);
}

/// The table of the rematch of `last`, unless there is none or it has been deleted.
std::shared_ptr<HomeTable> rematch_of(Hall& hall, HomeTable& last) {
    const TableName name = last.name().numbered(last.seats().rematch);
    if (!storage::GameShelf(last.folder()).find(name.number)) return nullptr;
    const std::shared_ptr<HomeTable> table = hall.home_table(name);
    return table && table->seats().rematch_of == last.name().number ? table : nullptr;
}

/// Opens the rematch of the table in the field `after`, or finds it.
Json open_rematch(const Call& call, const std::function<TableName()>& save) {
    const std::scoped_lock lock(call.hall.rematches());
    const std::shared_ptr<HomeTable> last = call.hall.home_table(TableName::parse(call.fields.text("after")));
    std::vector<Holder> holders = last->seats().holders;
    if (std::ranges::count(holders, call.visitor.device, &Holder::device) == 0) {
        throw Refusal(Status::forbidden, "web.not_your_seat");
    }
    if (const std::shared_ptr<HomeTable> opened = rematch_of(call.hall, *last)) return opened->show(call.visitor);
    for (Holder& holder : holders) holder.displaced.clear();
    TableName name;
    Json state =
        open_with(call, {.holders = holders, .rematch_of = last->name().number}, [&] { return name = save(); });
    if (name.shelf(call.hall.dir()) == last->folder()) last->move_on(name.number);
    return state;
}

}  // namespace

Json open_table(const Call& call, const std::vector<bool>& for_others, const std::function<TableName()>& save) {
    if (call.fields.has("after")) return open_rematch(call, save);
    std::vector<Holder> holders;
    holders.reserve(for_others.size());
    for (const bool is_free : for_others) holders.push_back({is_free ? "" : call.visitor.device});
    // A lone device's guests can only come by link.
    if (call.fields.flag("by_link") || (call.hall.settings().one_device && std::ranges::count(for_others, true) > 0)) {
        const TableName name = save();
        call.hall.forget(name);
        return share(call, name, holders)->show(call.visitor);
    }
    return open_with(call, {holders}, save);
}

}  // namespace sobremesa::service
