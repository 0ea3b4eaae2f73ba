// Generala away from the table: new games, loading a sheet, history and review.
#include <algorithm>

#include "base/text.hpp"
#include "generala/rules/reconstruction.hpp"
#include "generala/solver/reachable.hpp"
#include "service/hall.hpp"
#include "service/opening.hpp"
#include "sessions/shelving.hpp"
#include "storage/generala/sheet_reader.hpp"
#include "views/generala/page.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::service {
namespace {

/// The seats in a list of {name, level}. A person who gives no name is "Jugador 1" or the like.
std::vector<storage::Seat> seats_in(const std::vector<Fields>& list) {
    if (list.size() < 2 || list.size() > generala::max_players) Fields::reject("seats");
    std::vector<storage::Seat> seats;
    for (const Fields& fields : list) {
        const std::string typed = fields.has("name") ? fields.text("name") : "";
        const storage::Seat seat{trim(typed).empty() ? "" : storage::checked_name(typed),
                                 fields.has("level") ? fields.number("level", 0, storage::highest_level) : 0};
        add_seat(seats, seat);
    }
    return seats;
}

/// The sheet in the field `sheet`, with its `zeros_open` or not. The reader's warnings go to `warn`.
generala::Sheet sheet_in(const Fields& fields, generala::Rules rules, const Warn& warn) {
    return storage::parse_sheet(fields.bytes("sheet"), "jugadas.csv", {rules, fields.flag("zeros_open")}, warn).sheet;
}

/// The game behind a sheet. Throws a Failure that says why, if there is none.
generala::Reconstruction game_up_to(const generala::Sheet& sheet) {
    const auto reason = why_unreachable(sheet);
    if (reason && reason != generala::Unreachable::uneven_turns) sessions::require_playable(sheet);
    const auto found = reconstruct(sheet);
    if (!found) throw Failure("web.out_of_turn", {});
    return *found;
}

/// Gives the people who have no name the one that their seat has now, so that it follows them to another seat.
void pin_names(std::vector<storage::Seat>& seats, const views::Catalogue& catalogue) {
    for (int player = 0; player < std::ssize(seats); ++player) {
        if (seats[player].level == storage::person)
            seats[player].name = catalogue.text(views::player_name(seats, player));
    }
}

/// The seats marked `remote` at a table for `players`, once the one listed at `first` has come to the front.
std::vector<int> remote_seats(const std::vector<Fields>& list, int players, int first) {
    std::vector<int> remote;
    for (int seat = 0; seat < players; ++seat) {
        const int listed = (first + seat) % players;
        if (listed < std::ssize(list) && list[listed].flag("remote")) remote.push_back(seat);
    }
    return remote;
}

/// Opens a table, with an empty sheet or with the one in the field `sheet`. A saved game begins at its first seat, so
/// the seats turn round until whoever began is first.
Json new_generala(const Call& call) {
    const Fields& fields = call.fields;
    const std::vector<Fields> listed = fields.list("seats");
    storage::TableSettings table{seats_in(listed),
                                 {fields.flag("doble"), fields.flag("ace_straight")},
                                 fields.flag("real_dice"),
                                 fields.flag("tutor")};
    Json warnings = Json::array();
    const Warn warn = [&](const Message& warning) { warnings.push_back(call.text(warning)); };
    const generala::Sheet sheet = fields.has("sheet") ? sheet_in(fields, table.rules, warn)
                                                      : generala::Sheet(table.rules, static_cast<int>(listed.size()));
    const generala::Reconstruction loaded = game_up_to(sheet);
    table.rules = sheet.rules();
    table.seats.resize(sheet.players());
    if (loaded.first != 0) {
        pin_names(table.seats, call.catalogue());
        warn({"web.columns_turned", {{"name", views::player_name(table.seats, loaded.first)}}});
        std::ranges::rotate(table.seats, table.seats.begin() + loaded.first);
    }
    Json state = open_table(call, remote_seats(listed, sheet.players(), loaded.first), [&] {
        return TableName{sessions::shelve(call.hall.dir(), table, call.hall.next_seed(), loaded.game)};
    });
    state["warnings"] = warnings;
    return state;
}

/// The games below the number `before`, or else the newest.
Json generala_history(const Call& call) {
    return views::history_page(call.hall.dir(), call.fields.optional_number("before"), call.catalogue());
}

/// The review of the saved game in the field `game`.
Json review_generala(const Call& call) {
    const sessions::GeneralaEntry game = sessions::GeneralaHistory(call.hall.dir()).entry(call.fields.number("game"));
    if (!call.hall.adviser().is_ready_for(generala::Sheet(game.record.table.rules, 2))) call.move_to_solver();
    return views::review_page(game.record, review_game(call.hall.dir(), call.hall.adviser(), game, call.visitor.gone),
                              call.catalogue());
}

}  // namespace

Routes generala_routes() {
    return {
        {"generala/new", {new_generala}},
        {"generala/history", {generala_history}},
        {"generala/review", {review_generala, Lane::coach}},
    };
}

}  // namespace sobremesa::service
