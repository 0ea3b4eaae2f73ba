// Generala away from the table: new games, loading a sheet, history and review.
#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "players/sheet_reader.hpp"
#include "server/gate.hpp"
#include "server/routes.hpp"
#include "sessions/shelving.hpp"
#include "views/generala_page.hpp"

namespace sobremesa::server {
namespace {

/// The seats in a list of {name, level}. A person who gives no name is "Jugador 1" or the like.
std::vector<players::Seat> seats_in(const std::vector<Fields>& list) {
    if (list.size() < 2 || list.size() > generala::max_players) Fields::reject("seats");
    std::vector<players::Seat> seats;
    for (const Fields& fields : list) {
        const std::string typed = fields.has("name") ? fields.text("name") : "";
        const players::Seat seat{trim(typed).empty() ? "" : players::checked_name(typed),
                                 fields.has("level") ? fields.number("level", 0, players::highest_level) : 0};
        add_seat(seats, seat);
    }
    return seats;
}

/// The message, with the name that people know the sheet by in place of our copy's.
Message about_upload(Message message) {
    for (Argument& argument : message.arguments) {
        if (argument.name == "file") argument.text = "jugadas.csv";
    }
    return message;
}

/// The sheet in the bytes of a file, which the terminal's reader reads from a passing copy.
generala::Sheet uploaded_sheet(const players::DataDir& dir, const std::string& bytes, generala::Rules rules,
                               const Warn& warn) {
    const Path copy = dir.hidden() / ("upload-" + fresh_token());
    write_file(copy, bytes);
    try {
        generala::Sheet sheet =
            players::read_sheet(copy, {rules}, [&](const Message& each) { warn(about_upload(each)); });
        remove_file(copy);
        return sheet;
    } catch (const Failure& failure) {
        remove_file(copy);
        throw Failure(about_upload(failure.message()));
    }
}

/// Opens a table, with an empty sheet or with the one in the field `sheet`.
Json new_generala(const Call& call) {
    const Fields& fields = call.fields;
    const players::DataDir& dir = call.hall.dir();
    const std::vector<Fields> seats = fields.list("seats");
    const players::TableSettings table{seats_in(seats),
                                       {fields.flag("doble"), fields.flag("ace_straight")},
                                       fields.flag("real_dice"),
                                       fields.flag("tutor")};
    std::vector<int> for_others;
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        if (seats[seat].flag("remote")) for_others.push_back(seat);
    }
    call.hall.require_room();
    dir.require_writable();
    Json warnings = Json::array();
    std::optional<generala::Sheet> sheet;
    if (fields.has("sheet")) {
        sheet = uploaded_sheet(dir, fields.bytes("sheet"), table.rules,
                               [&](const Message& warning) { warnings.push_back(call.text(warning)); });
    }
    const int number = sessions::shelve(dir, table, call.hall.next_seed(), sheet);
    Json state = open_table(call, fmt::format("generala/{}", number), for_others);
    state["warnings"] = warnings;
    return state;
}

/// The review of the saved game in the field `game`.
Json review_generala(const Call& call) {
    const sessions::GeneralaEntry game = sessions::GeneralaHistory(call.hall.dir()).entry(call.fields.number("game"));
    return views::review_page(game.record, review_game(call.hall.dir(), call.hall.adviser(), game, call.gone),
                              call.catalogue());
}

}  // namespace

Routes generala_routes() {
    return {
        {"generala/new", {new_generala}},
        {"generala/history", {[](const Call& call) { return views::history_page(call.hall.dir(), call.catalogue()); }}},
        {"generala/review", {review_generala, true}},
    };
}

}  // namespace sobremesa::server
