// Conecta 4 away from the table: the player, the ranking, new games, analysis and review.
#include "base/text.hpp"
#include "service/connect4/fields.hpp"
#include "service/connect4/parts.hpp"
#include "service/hall.hpp"
#include "service/opening.hpp"
#include "service/shared/sharing.hpp"
#include "sessions/connect4/player.hpp"
#include "storage/game_link.hpp"
#include "views/connect4/json.hpp"
#include "views/connect4/ladder.hpp"
#include "views/connect4/page.hpp"
#include "views/connect4/phrases.hpp"

namespace sobremesa::service {
namespace {

/// Logs the player in, and changes the `size` and the `level` if they are given.
Json log_in(const Call& call) {
    const sessions::Connect4Player player = player_in(call);
    player.log_in();
    if (call.fields.has("size")) player.set_board_size(size_in(call.fields));
    if (call.fields.has("level")) {
        std::ignore = player.set_level(call.fields.number("level", storage::lowest_level, storage::highest_level));
    }
    return views::player_page(player, call.catalogue());
}

/// The player's games below the number `before`, or else the newest.
Json connect4_history(const Call& call) {
    return views::history_page(player_in(call), call.fields.optional_number("before"), call.catalogue());
}

/// The best ten.
Json top_players(const Call& call) {
    const std::vector<storage::Standing> standings = sessions::refresh_ranking(call.hall.dir());
    Json top = Json::array();
    for (const storage::Standing& standing : storage::top_ten(standings)) top.push_back(views::standing_json(standing));
    return {{"top", top}};
}

/// `setup` from the position or on the board in the call, or else as the rematch of the table `after`, if there is one.
sessions::Connect4Setup with_start(const Call& call, const sessions::Connect4Player& player,
                                   sessions::Connect4Setup setup) {
    if (call.fields.has("moves")) {
        setup.start = replay_in(call.fields);
    } else if (call.fields.has("size")) {
        setup.size = size_in(call.fields);
        if (!setup.size->fits_a_line()) throw Failure("size.too_small", {});
    } else if (call.fields.has("after")) {
        const TableName last = TableName::parse(call.fields.text("after"));
        if (last.shelf(player.dir()) == player.folder()) return player.as_rematch_of(last.number, setup);
    }
    return setup;
}

/// The settings of a new game. Its rival is one of `level`, `rating` and `adaptive`, which a rematch may leave out.
sessions::Connect4Setup setup_in(const Call& call) {
    const Fields& fields = call.fields;
    sessions::Connect4Setup setup{.rival_begins = fields.flag("rival_begins"),
                                  .tutor = fields.flag("tutor"),
                                  .adaptive = fields.flag("adaptive")};
    if (fields.has("rating")) setup.rating = fields.number("rating", 0, storage::highest_stored_rating);
    if (setup.rating && setup.adaptive) Fields::reject("rating");
    if (setup.rating || setup.adaptive) {
        if (fields.has("level")) Fields::reject("level");
    } else if (fields.has("level") || !fields.has("after")) {
        setup.level = fields.number("level", storage::person, storage::highest_level);
    } else {
        const TableName last = TableName::parse(fields.text("after"));
        if (last.shelf(call.hall.dir()) != player_in(call).folder()) Fields::reject("level");
        setup.level = player_in(call).open(last.number).record().level;
    }
    setup.rival = fields.typed_name("rival_name");
    if (fold_case(setup.rival) == player_in(call).nick().key())
        throw Failure("table.repeated_name", {{"name", setup.rival}});
    setup.seed = call.hall.next_seed();
    return setup;
}

/// Opens a table.
Json new_connect4(const Call& call) {
    if (auto state = shared_rematch(call)) return std::move(*state);
    const Fields& fields = call.fields;
    const sessions::Connect4Player player = player_in(call);
    const sessions::Connect4Setup setup = setup_in(call);
    player.log_in();
    const sessions::Connect4Session game = player.new_game(with_start(call, player, setup));
    return open_table(call, {false, fields.flag("remote")}, [&] {
        return TableName{"conecta4", sessions::store_as_new(player.dir(), player.folder(), game.record()),
                         player.nick()};
    });
}

/// The game in the field `link`.
storage::Connect4Record linked_connect4(const Call& call) {
    return storage::read_link(call.fields.text("link"), storage::read_connect4_record);
}

/// The caller's catalogue, with the names of those who played the game that the call is about. The last game's file
/// names no rival.
views::Catalogue words_for_game(const Call& call) {
    if (call.fields.has("link")) return views::naming(linked_connect4(call), call.catalogue());
    const sessions::Connect4Player player = player_in(call);
    if (call.fields.has("game"))
        return views::naming(player.open(call.fields.number("game")).record(), call.catalogue());
    return call.catalogue().with_sides(player.nick().text(), call.text({"side.second"}));
}

/// The board of a saved game, of the last one, or of the one in a `link`, and the `names` of its two sides.
Json saved_board(const Call& call) {
    const storage::Replay game = call.fields.has("link")
                                     ? linked_connect4(call).game
                                     : player_in(call).game_or_last(call.fields.optional_number("game"));
    const views::Catalogue words = words_for_game(call);
    return object_of({{"names", words.sides()}}, views::board_page(game, words));
}

/// Each column's verdict, the same each time and the same as a hint's.
Json analyse(const Call& call) {
    const connect4::Position position = replay_in(call.fields).position();
    if (position.is_over()) throw Failure("moves.finished", {});
    return views::analysis_page(position, survey(position, call.visitor.gone), call.catalogue());
}

/// The review of a saved game, of the last one, or of the one in a `link`; or only a `first_look`.
Json review_connect4(const Call& call) {
    const sessions::GameToReview game = call.fields.has("link")
                                            ? sessions::game_to_review(linked_connect4(call))
                                            : game_to_review(player_in(call), call.fields.optional_number("game"));
    if (call.fields.flag("first_look")) return views::first_look_page(first_look_at(game), words_for_game(call));
    return views::review_page(review_game(game, [&](double done) { call.report(done); }), words_for_game(call));
}

}  // namespace

GameKind connect4_kind() {
    Routes routes{
        {"conecta4/player", {log_in}},
        {"conecta4/history", {connect4_history}},
        {"conecta4/top", {top_players}},
        {"conecta4/ladder", {[](const Call& call) { return views::ladder_page(player_in(call), call.catalogue()); }}},
        {"conecta4/new", {new_connect4}},
        {"conecta4/game", {saved_board}},
        {"conecta4/position",
         {[](const Call& call) { return views::board_page(replay_in(call.fields), call.catalogue()); }}},
        {"conecta4/analyze", {analyse, Lane::coach}},
        {"conecta4/review", {review_connect4, Lane::coach}},
    };
    routes.merge(connect4_position_routes());
    routes.merge(connect4_practice_routes());
    routes.merge(connect4_path_routes());
    return {storage::connect4_kind(),  connect4_game,     shared_connect4, routes, nullptr,
            storage::recount_practice, connect4_subject()};
}

}  // namespace sobremesa::service
