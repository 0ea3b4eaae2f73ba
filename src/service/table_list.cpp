// Gathering the tables in play, and those of one device.
#include "service/game_kind.hpp"
#include "service/hall.hpp"
#include "storage/shared/shared_shelf.hpp"
#include "storage/shelf_walk.hpp"

namespace sobremesa::service {
namespace {

constexpr int most_finished = 10;

/// The lines of some tables, newest first: by when they began, their numbers and their names.
using Lines = std::map<std::tuple<std::string, int, std::string>, Json, std::greater<>>;

/// Adds a table's line.
void add_line(Lines& lines, const TableName& name, const Json& line) {
    lines[{line.at("started").get<std::string>(), name.shared.empty() ? name.number : 0,
           line.at("table").get<std::string>()}] = line;
}

/// Whether the caller holds a seat in a table's line.
bool has_own_seat(const Json& line) {
    return std::ranges::any_of(line.at("seats"), [](const Json& seat) { return seat.at("held") == "you"; });
}

/// Adds the line of a game in `folder`, if the caller still holds a seat at it. Returns whether it did.
bool add_own(Lines& lines, const Call& call, const Path& folder, int number) {
    const std::size_t before = lines.size();
    call.hall.dir().attempt([&] {
        const auto saved = storage::GameShelf(folder).find(number);
        if (!saved) return;
        const TableName name = TableName::of(call.hall.dir(), folder, *saved);
        const auto line = call.hall.peek(name, *saved)->summary(call.visitor, true);
        if (line && has_own_seat(*line)) add_line(lines, name, *line);
    });
    return lines.size() > before;
}

/// Adds the lines of the first of some games that go on in `folder`: as many as the call wants, and one to tell that
/// there are more.
void add_first(Lines& lines, const Call& call, const Path& folder, const std::vector<int>& numbers) {
    int room = call.most();
    for (const int number : numbers) {
        if (add_own(lines, call, folder, number) && --room < 0) return;
    }
}

/// Adds the lines of the shared games that go on: those in which the caller holds a seat, or all for a lone device.
void add_shared(Lines& lines, const Call& call) {
    const storage::SharedShelf shelf(call.hall.dir());
    for (const std::string& id : shelf.ids()) {
        call.hall.dir().attempt([&] {
            const auto copy = shelf.find_unfiled(id);
            if (!copy) return;
            const TableName name = TableName::parse(copy->game.kind + '/' + id);
            const Json line = call.hall.peek(name)->summary(call.visitor, true).value();
            if (line.at("ending").is_null() && (call.hall.settings().one_device || has_own_seat(line)))
                add_line(lines, name, line);
        });
    }
}

/// The lines of the games in which the caller holds a seat: those that go on, and if it asks, the latest of the others.
Lines own_lines(const Call& call) {
    Hall& hall = call.hall;
    Lines own;
    add_shared(own, call);
    if (hall.settings().one_device) {
        for (const Path& folder : shelf_folders(hall.dir()))
            add_first(own, call, folder, storage::GameShelf(folder).unfinished());
        return own;
    }
    const int finished = call.fields.flag("finished") ? most_finished : 0;
    for (const auto& [folder, games] :
         hall.seat_index().of(call.visitor.device, finished, hall.dir(), hall.scheduler().now())) {
        std::vector<int> unfinished = storage::GameShelf(folder).unfinished();
        std::erase_if(unfinished, [&held = games](int number) { return !held.contains(number); });
        add_first(own, call, folder, unfinished);
        std::ranges::sort(unfinished);
        int room = finished;
        for (const int number : games) {
            if (!std::ranges::binary_search(unfinished, number) && room-- > 0) add_own(own, call, folder, number);
        }
    }
    return own;
}

/// What sets a line apart from others: whether the caller sits there, somebody watches, and it waits for the caller.
std::tuple<bool, bool, bool> group_of(const Json& line) {
    const Json& shared = line.at("shared");
    return {has_own_seat(line), line.at("live"), !shared.is_null() && shared.at("waits_for_you").get<bool>()};
}

}  // namespace

Json list_tables(const Call& call) {
    Lines lines = own_lines(call);
    Json finished = Json::array();
    for (const auto& [age, line] : lines) {
        if (!line.at("ending").is_null() && std::ssize(finished) < most_finished) finished.push_back(line);
    }
    for (const std::shared_ptr<Table>& table : call.hall.tables()) {
        if (const auto line = table->summary(call.visitor, false)) add_line(lines, table->name(), *line);
    }
    Json tables = Json::array();
    // Each group has its own room, so that a school's tables do not crowd out the caller's.
    std::map<std::tuple<bool, bool, bool>, int> counts;
    bool has_more = false;
    for (auto& [age, line] : lines) {
        if (!line.at("ending").is_null()) continue;
        const bool fits = counts[group_of(line)]++ < call.most();
        if (fits) tables.push_back(std::move(line));
        has_more = has_more || !fits;
    }
    return object_of({{"tables", std::move(tables)},
                      {"more", has_more},
                      {"finished", std::move(finished)},
                      {"host", call.visitor.is_host}});
}

}  // namespace sobremesa::service
