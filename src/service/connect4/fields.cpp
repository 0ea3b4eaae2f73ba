// Reading players, boards and columns.
#include "service/connect4/fields.hpp"

#include "connect4/rules/notation.hpp"
#include "service/hall.hpp"
#include "views/connect4/phrases.hpp"

namespace sobremesa::service {

sessions::Connect4Player player_in(const Call& call) {
    return {call.hall.dir(), storage::Nick::typed(call.fields.text("nick"))};
}

connect4::Size size_in(const Fields& fields) {
    const auto size = connect4::parse_size(fields.text("size"));
    if (!size) Fields::reject("size");
    return *size;
}

storage::Replay replay_in(const Fields& fields) {
    const connect4::Size size = size_in(fields);
    const auto moves = connect4::parse_moves(fields.text("moves"));
    if (!moves || find_illegal_move(size, *moves)) throw Failure("web.bad_position", {});
    return {size, fields.flag("rival_begins"), *moves};
}

int column_in(const Fields& fields, const connect4::Position& position) {
    const int column = fields.number("column");
    if (const auto reason = views::column_refusal(position, column)) throw Illegal(*reason);
    return column;
}

}  // namespace sobremesa::service
