// Conecta 4 away from the table: the player, the ranking, new games, analysis and review.
#include <fmt/format.h>

#include "connect4/rules/notation.hpp"
#include "server/routes.hpp"
#include "sessions/connect4/standings.hpp"
#include "sessions/shelving.hpp"
#include "views/connect4/json.hpp"
#include "views/connect4/page.hpp"

namespace sobremesa::server {
namespace {

/// The board in the field `size`.
connect4::Size size_in(const Fields& fields) {
    const auto size = connect4::parse_size(fields.text("size"));
    if (!size) Fields::reject("size");
    return *size;
}

/// The game in the fields `size`, `moves` and `rival_begins`.
storage::Replay replay_in(const Fields& fields) {
    const connect4::Size size = size_in(fields);
    const auto moves = connect4::parse_moves(fields.text("moves"));
    if (!moves || find_illegal_move(size, *moves)) throw Failure("web.bad_position", {});
    return {size, fields.flag("rival_begins"), *moves};
}

/// Logs the player in, and changes the `size` and the `level` if they are given.
Json log_in(const Call& call) {
    const sessions::Connect4Player player = call.player();
    player.log_in();
    if (call.fields.has("size")) player.set_board_size(size_in(call.fields));
    if (call.fields.has("level")) {
        std::ignore = player.set_level(call.fields.number("level", storage::lowest_level, storage::highest_level));
    }
    return views::player_page(player, call.catalogue());
}

/// The player's games below the number `before`, or else the newest.
Json connect4_history(const Call& call) {
    return views::history_page(call.player(), call.fields.optional_number("before"), call.catalogue());
}

/// The best ten.
Json top_players(const Call& call) {
    const std::vector<storage::Standing> standings = sessions::refresh_ranking(call.hall.dir());
    Json top = Json::array();
    for (const storage::Standing& standing : storage::top_ten(standings)) top.push_back(views::standing_json(standing));
    return {{"top", top}};
}

/// Opens a table on the player's board or, with `moves`, at that position.
Json new_connect4(const Call& call) {
    const Fields& fields = call.fields;
    const sessions::Connect4Player player = call.player();
    const int level = fields.number("level", storage::person, storage::highest_level);
    const std::uint64_t seed = call.hall.next_seed();
    player.log_in();
    storage::Connect4Record record = player.new_game({level, fields.flag("rival_begins"), seed}).record();
    if (fields.has("moves")) {
        record.game = replay_in(fields);
        record = player.play_on(record, record.position().discs(), seed).record();
    }
    record.tutor = fields.flag("tutor");
    record.helped = record.helped || record.tutor;
    const std::vector<int> for_others = fields.flag("remote") ? std::vector{1} : std::vector<int>();
    return open_table(call, for_others,
                      [&] { return fmt::format("conecta4/{}/{}", shelve(player, record), player.nick().text()); });
}

/// The board of a saved game, or of the last one.
Json saved_board(const Call& call) {
    return views::board_page(call.player().game_or_last(call.fields.optional_number("game")), call.catalogue());
}

/// Each column's verdict, after a second's thought at most.
Json analyse(const Call& call) {
    const connect4::Position position = replay_in(call.fields).position();
    if (position.is_over()) throw Failure("moves.finished", {});
    const connect4::Analysis analysis =
        connect4::Engine().analyze(position, {.time = connect4::default_thinking_time}, call.gone);
    return views::analysis_page(position, analysis, call.catalogue());
}

/// The review of a saved game, or of the last one.
Json review_connect4(const Call& call) {
    const sessions::Connect4Player player = call.player();
    const Progress progress = [&](double done) { call.report(done); };
    return views::review_page(review_game(player, call.fields.optional_number("game"), progress), call.catalogue());
}

}  // namespace

Routes connect4_routes() {
    return {
        {"conecta4/player", {log_in}},
        {"conecta4/history", {connect4_history}},
        {"conecta4/top", {top_players}},
        {"conecta4/new", {new_connect4}},
        {"conecta4/game", {saved_board}},
        {"conecta4/position",
         {[](const Call& call) { return views::board_page(replay_in(call.fields), call.catalogue()); }}},
        {"conecta4/analyze", {analyse, true}},
        {"conecta4/review", {review_connect4, true}},
    };
}

}  // namespace sobremesa::server
