// Gathering the tables in play, and those of one device.
#include "service/game_kind.hpp"
#include "service/hall.hpp"
#include "storage/shared/shared_shelf.hpp"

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

/// Adds the line of a game in `folder`, if the caller still holds a seat at it.
void add_own(Lines& lines, const Call& call, const Path& folder, int number) {
    call.hall.dir().attempt([&] {
        const auto saved = storage::GameShelf(folder).find(number);
        if (!saved) return;
        const TableName name = TableName::of(call.hall.dir(), folder, *saved);
        const auto line = call.hall.peek(name, *saved)->summary(call.visitor, true);
        if (line && has_own_seat(*line)) add_line(lines, name, *line);
    });
}

/// Adds the lines of the shared games that go on: those in which the caller holds a seat, or all for a lone device.
void add_shared(Lines& lines, const Call& call) {
    const storage::SharedShelf shelf(call.hall.dir());
    for (const std::string& id : shelf.ids()) {
        call.hall.dir().attempt([&] {
            const auto copy = shelf.find(id);
            if (!copy || !copy->filed_ending.empty()) return;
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
        for (const Path& folder : shelf_folders(hall.dir())) {
            for (const int number : storage::GameShelf(folder).unfinished()) add_own(own, call, folder, number);
        }
        return own;
    }
    for (const auto& [folder, games] : hall.seat_index().of(call.visitor.device, hall.dir(), hall.scheduler().now())) {
        const std::vector<int> unfinished = storage::GameShelf(folder).unfinished();
        int room = call.fields.flag("finished") ? most_finished : 0;
        for (const int number : games) {
            const bool goes_on = std::ranges::binary_search(unfinished, number, std::greater());
            if (goes_on || room-- > 0) add_own(own, call, folder, number);
        }
    }
    return own;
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
    for (auto& [age, line] : lines) {
        if (line.at("ending").is_null()) tables.push_back(std::move(line));
    }
    return object_of(
        {{"tables", std::move(tables)}, {"finished", std::move(finished)}, {"host", call.visitor.is_host}});
}

}  // namespace sobremesa::service
