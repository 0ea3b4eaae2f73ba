// Gathering the tables in play, and those of one device.
#include "service/table_list.hpp"

#include "service/connect4/game.hpp"
#include "service/hall.hpp"
#include "storage/generala/record.hpp"

namespace sobremesa::service {
namespace {

constexpr std::size_t most_finished = 10;

/// The lines of some tables, by their names.
using Lines = std::map<std::string, Json>;

/// Adds the line of a game in `folder`, if the caller still holds a seat at it.
void add_own(Lines& lines, const Call& call, const Path& folder, int number) {
    call.hall.dir().attempt([&] {
        const auto saved = storage::GameShelf(folder).find(number);
        if (!saved) return;
        const TableName name = folder == generala_folder(call.hall.dir()) ? TableName{number} : connect4_table(*saved);
        const auto line = call.hall.peek(name)->summary(call.visitor, true);
        const auto is_own = [](const Json& seat) { return seat.at("held") == "you"; };
        if (line && std::ranges::any_of(line->at("seats"), is_own)) lines[line->at("table")] = *line;
    });
}

/// Every game of the directory that goes on.
SeatIndex::Games unfinished_games(const storage::DataDir& dir) {
    SeatIndex::Games games;
    for (const Path& folder : shelf_folders(dir)) {
        for (const int number : storage::GameShelf(folder).unfinished()) games[folder].insert(number);
    }
    return games;
}

/// The lines of the games that are over, or of the others, newest first.
std::vector<Json> newest_first(const Lines& lines, bool are_over) {
    std::vector<Json> chosen;
    for (const auto& [name, line] : lines) {
        if (line.at("ending").is_null() != are_over) chosen.push_back(line);
    }
    const auto age = [](const Json& line) {
        return std::pair(line.at("started").get<std::string>(),
                         TableName::parse(line.at("table").get<std::string>()).number);
    };
    std::ranges::sort(chosen, std::greater(), age);
    return chosen;
}

}  // namespace

Json list_tables(const Call& call) {
    Hall& hall = call.hall;
    Lines own;
    const SeatIndex::Games sat_at = hall.settings().one_device
                                        ? unfinished_games(hall.dir())
                                        : hall.seat_index().of(call.visitor.device, hall.dir(), hall.scheduler().now());
    for (const auto& [folder, games] : sat_at) {
        const std::vector<int> unfinished = storage::GameShelf(folder).unfinished();
        std::size_t room = call.fields.flag("finished") ? most_finished : 0;
        for (const int number : games) {
            const bool goes_on = std::ranges::binary_search(unfinished, number, std::greater());
            if (!goes_on && room == 0) continue;
            if (!goes_on) --room;
            add_own(own, call, folder, number);
        }
    }
    std::vector<Json> finished = newest_first(own, true);
    finished.resize(std::min(finished.size(), most_finished));
    for (const std::shared_ptr<Table>& table : hall.tables()) {
        if (const auto line = table->summary(call.visitor, false)) own[line->at("table")] = *line;
    }
    return {{"tables", newest_first(own, false)}, {"finished", finished}};
}

}  // namespace sobremesa::service
