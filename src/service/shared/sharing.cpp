// Making shared games, and the calls that send and receive them.
#include "service/shared/sharing.hpp"

#include <fmt/format.h>

#include "service/game_kind.hpp"
#include "service/hall.hpp"
#include "service/shared/shared_table.hpp"
#include "storage/levels.hpp"
#include "storage/shared/filing.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::service {
namespace {

using storage::SharedCopy;
using storage::SharedGame;
using storage::SharedShelf;

/// The name by which any device knows a shared game's table.
TableName name_of(const SharedGame& game) { return TableName::parse(game.kind + '/' + game.id()); }

/// A new shared game with the opening and the steps of `game`, and nobody seated.
SharedGame shared_from(const Call& call, const Game& game) {
    const Json opening = game.opening(false);
    SharedGame shared{.kind = std::string(game.name().game),
                      .evening = storage::new_game_id(),
                      .key = fmt::format("{:016x}{:016x}", fresh_seed(), fresh_seed()),
                      .has_hints = call.fields.flag("hints") || opening.at("tutor"),
                      .opening = storage::to_line(opening)};
    const std::unique_ptr<Game> replayed = game.name().kind().open_shared(call.hall, shared, 0);
    for (const std::string& step : game.steps()) {
        shared.play(replayed->player(), step);
        if (!replayed->replay(step, replayed->player())) throw Failure("web.illegal", {});
    }
    return shared;
}

/// Moves a saved game to the shared shelf, with its holders in their seats, and gives its name there.
TableName move_to_shared(const Call& call, const Game& game, const std::vector<Holder>& holders) {
    const storage::DataDir& dir = call.hall.dir();
    const auto is_callers = [&](const Holder& each) { return each.device == call.visitor.device; };
    if (!call.visitor.is_host && std::ranges::none_of(holders, is_callers))
        throw Refusal(Status::forbidden, "web.not_your_seat");
    if (game.is_over()) throw Failure("apart.finished", {});
    const SharedShelf shelf(dir);
    const TableName home = game.name();
    SharedCopy made{.game = shared_from(call, game), .table = home.text()};
    const std::uint64_t secret = shelf.secret_of(made.game.evening);
    const std::vector<Seat> seats = game.seats();
    for (std::size_t seat = 0; seat < std::min(holders.size(), seats.size()); ++seat) {
        if (holders[seat].device.empty() || seats[seat].level != storage::person) continue;
        const std::string& tag = *made.tags.insert(tag_of(secret, holders[seat].device)).first;
        made.game.note(tag, static_cast<int>(seat), fmt::format("{} {}", verbs::sit, holders[seat].nick));
    }
    shelf.update(made.game.id(), [&](auto& copy) { copy = made; });
    if (!keep_number_for(dir, storage::GameShelf(home.shelf(dir)), {home.number, {}, game.text()}, made.game.id())) {
        shelf.remove(made.game.id(), false);
        throw Refusal(Status::conflict, "web.stale");
    }
    return name_of(made.game);
}

/// How a copy that has arrived stands to ours, given the two `together`.
const char* relation_of(const SharedGame& theirs, const SharedGame& ours, const SharedGame& together) {
    if (together == theirs) return together == ours ? "same" : "newer";
    if (!has_plays_of(together, theirs)) return "overruled";
    return together == ours ? "older" : "crossed";
}

/// Joins a copy to this directory's, and says how it stood to that. Nothing is stored unless the result can be played.
std::string take_in(const Call& call, const SharedGame& theirs) {
    const auto require_playable = [&](const SharedGame& game) {
        try {
            std::ignore = Sitting(name_of(game).kind().open_shared(call.hall, game, 0), game.entries);
        } catch (const Failure&) {
            throw Failure("link.damaged", {});
        }
    };
    const SharedShelf shelf(call.hall.dir());
    if (!shelf.has(theirs.id())) require_playable(theirs);
    const std::string tag = tag_of(shelf.secret_of(theirs.evening), call.visitor.device);
    std::string relation = "new";
    shelf.update(theirs.id(), [&](std::optional<SharedCopy>& copy) {
        if (!copy) copy = shelf.find_put_away(theirs.id());
        if (copy) {
            if (copy->game.kind != theirs.kind) throw Failure("link.damaged", {});
            const SharedGame together = joined(copy->game, theirs);
            relation = relation_of(theirs, copy->game, together);
            if (together != copy->game) require_playable(together);
            copy->has_lost_play = copy->has_lost_play || !has_plays_of(together, copy->game);
            if (relation == "newer") copy->is_unsent = false;
            if (relation == "crossed" || relation == "overruled") copy->is_unsent = true;
            copy->game = together;
        } else {
            copy = {theirs};
        }
        copy->tags.insert(tag);
    });
    return relation;
}

/// "table/share".
Json share_table(const Call& call) {
    const std::shared_ptr<Table> table = share(call, TableName::parse(call.fields.text("table")));
    return dynamic_cast<SharedTable&>(*table).share(call.fields.flag("live"));
}

/// "table/receive". With a `table`, the link has come unasked: it must be of that evening, and the state is that
/// table's. A game of the evening that was over before that one is then only brought up to date.
Json receive_table(const Call& call) {
    const SharedGame theirs = storage::read_shared_link(call.fields.text("link"));
    const bool is_unasked = call.fields.has("table");
    const TableName shown =
        is_unasked ? call.hall.table(TableName::parse(call.fields.text("table")))->name() : name_of(theirs);
    if (shown.game != theirs.kind || !shown.shared.starts_with(theirs.evening)) throw Failure("apart.other_game", {});
    const SharedShelf shelf(call.hall.dir());
    const bool is_past = is_unasked && theirs.round < shelf.find(shown.shared).value().game.round;
    std::string relation = is_past && !shelf.has(theirs.id()) ? "" : take_in(call, theirs);
    if (theirs.id() != shown.shared) {
        if (!relation.empty()) std::ignore = call.hall.table(name_of(theirs))->show(call.visitor);
        relation = "other";
    }
    static const std::map<std::string, const char*> sentences{{"same", "apart.same"},
                                                              {"older", "apart.older"},
                                                              {"crossed", "apart.crossed"},
                                                              {"overruled", "apart.overruled"}};
    const Json received{{"link_was", relation},
                        {"text", sentences.contains(relation) ? Json(call.text({sentences.at(relation)})) : Json()}};
    return object_of({{"received", received}}, call.hall.table(shown)->show(call.visitor));
}

}  // namespace

std::shared_ptr<Table> share(const Call& call, const TableName& name,
                             const std::optional<std::vector<Holder>>& holders) {
    const std::scoped_lock lock(call.hall.rematches());
    const std::shared_ptr<HomeTable> home = call.hall.home_table(name);
    if (!home) return call.hall.table(name);
    TableName moved;
    home->hand_over([&](const Game& game, const std::vector<Holder>& seated) {
        moved = move_to_shared(call, game, holders.value_or(seated));
    });
    std::shared_ptr<Table> table = call.hall.table(moved);
    table->succeed(*home);
    return table;
}

std::optional<Json> shared_rematch(const Call& call) {
    if (!call.fields.has("after")) return std::nullopt;
    const auto last =
        std::dynamic_pointer_cast<SharedTable>(call.hall.table(TableName::parse(call.fields.text("after"))));
    if (!last) return std::nullopt;
    const SharedGame next = last->rematch(call.visitor);
    const SharedShelf shelf(call.hall.dir());
    const SharedCopy before = shelf.find(last->name().shared).value();
    shelf.update(next.id(), [&](std::optional<SharedCopy>& copy) {
        if (!copy) copy = shelf.find_put_away(next.id());
        if (!copy) copy = {.game = next, .tags = before.tags, .acts = 1, .is_unsent = true};
    });
    std::ignore = last->show(call.visitor);  // Its watchers learn of the rematch.
    return call.hall.table(name_of(next))->show(call.visitor);
}

Routes sharing_routes() { return {{"table/share", {share_table}}, {"table/receive", {receive_table}}}; }

}  // namespace sobremesa::service
