// The calls that are the same for every game.
#include <fmt/format.h>

#include "service/classroom/classroom.hpp"
#include "service/game_kind.hpp"
#include "service/hall.hpp"
#include "service/qr_route.hpp"
#include "storage/game_shelf.hpp"
#include "views/qr_code.hpp"

namespace sobremesa::service {
namespace {

/// The table that the call names.
std::shared_ptr<Table> table_of(const Call& call) {
    return call.hall.table(TableName::parse(call.fields.text("table")));
}

/// A table's state, and the seat that is `offered` to the caller because it has their `nick`.
Json show_table(const Call& call) {
    const std::shared_ptr<Table> table = table_of(call);
    Json state = table->show(call.visitor);
    if (const auto seat = table->seat_named(call.visitor, call.fields.typed_name("nick"))) state["offered"] = *seat;
    return state;
}

/// Seats the caller.
Json sit_down(const Call& call) {
    const std::shared_ptr<Table> table = table_of(call);
    const Fields& fields = call.fields;
    Json state =
        table->sit(call.visitor, fields.optional_number("seat"), fields.typed_name("nick"), fields.flag("claim"));
    call.hall.seat_index().add(call.visitor.device, table->folder(), table->name().number);
    return state;
}

/// Refuses or withdraws the `request` that is named, or else the one to undo.
Json decline_request(const Call& call) {
    const std::shared_ptr<Table> table = table_of(call);
    const std::string request = call.fields.has("request") ? call.fields.text("request") : "undo";
    if (request == "undo") return table->decline(call.visitor, Ask::second_try, 0);
    if (request == "seat") return table->decline(call.visitor, Ask::seat, call.fields.number("seat"));
    if (request == "delete") return table->decline(call.visitor, Ask::deletion, 0);
    Fields::reject("request");
}

/// The search for a hint, or for the tutor's warning.
Search advise_at_table(const Call& call) {
    const std::shared_ptr<Table> table = table_of(call);
    require_no_competition(call.hall, table->name());
    return table->advise(call);
}

/// Deletes a table's game. The game of which it was the rematch can then have another.
Json delete_table(const Call& call) {
    const std::shared_ptr<Table> table = table_of(call);
    const auto home = std::dynamic_pointer_cast<HomeTable>(table);
    const TableName last = table->name().numbered(home ? home->seats().rematch_of : 0);
    table->erase(call.visitor);
    if (!storage::GameShelf(table->folder()).find(last.number)) return Json::object();
    if (const auto before = call.hall.home_table(last)) before->move_on(0);
    return Json::object();
}

/// The guests' `key`, and the links with their QR codes that bring another device to the page's `fragment`: the
/// likeliest, and the `others`. A caller that has come by a tunnel knows an `origin` that the server does not.
Json invite(const Call& call) {
    constexpr std::size_t longest_part = 512;
    const auto part = [&](const char* name) {
        std::string text = call.fields.text(name);
        if (text.size() > longest_part) Fields::reject(name);
        return text;
    };
    const std::string fragment = part("fragment");
    const Entrance& entrance = call.hall.settings().entrance;
    std::vector<std::string> origins = entrance.origins;
    if (call.fields.has("origin") && !entrance.key.empty()) {
        std::erase(origins, part("origin"));
        origins.insert(origins.begin(), part("origin"));
    }
    Json links = Json::array();
    for (const std::string& origin : origins) {
        const std::string link = fmt::format("{}#{}", keyed_link(origin, entrance.key), fragment);
        links.push_back({{"link", link}, {"qr", views::qr_code(link)}});
    }
    Json answer = links.empty() ? Json{{"link", nullptr}, {"qr", Json::array()}} : links.front();
    if (!links.empty()) links.erase(0);
    answer["others"] = links;
    answer["key"] = entrance.key;
    return answer;
}

/// How far the caller's review or import, and the solving of a game, have come; null for one that is not under way.
Json progress_now(const Call& call) {
    const auto or_null = [](std::optional<double> done) { return done ? Json(*done) : Json(); };
    std::optional<double> solved;
    for (const GameKind& kind : game_kinds()) {
        if (!solved && kind.solving != nullptr) solved = kind.solving(call.hall);
    }
    return {{"review", or_null(call.hall.jobs().of(call.visitor.device, "review"))},
            {"import", or_null(call.hall.jobs().of(call.visitor.device, "import"))},
            {"solver", or_null(solved)}};
}

}  // namespace

Routes table_routes() {
    return {
        {"tables", {list_tables}},
        {"invite", {invite}},
        {"qr", {draw_qr_code}},
        {"progress", {progress_now}},
        {"table/show", {show_table}},
        {"table/here", {[](const Call& call) { return table_of(call)->greet(call.visitor); }}},
        {"table/sit", {sit_down}},
        {"table/leave",
         {[](const Call& call) { return table_of(call)->leave(call.visitor, call.fields.number("seat")); }}},
        {"table/move", {[](const Call& call) { return table_of(call)->move(call); }}},
        {"table/link", {[](const Call& call) { return Json{{"link", table_of(call)->link()}}; }}},
        {"table/decline", {decline_request}},
        {"table/delete", {delete_table}},
        {"table/advice", {.lane = Lane::coach, .prepare = advise_at_table}},
        {"table/explain",
         {.lane = Lane::coach, .prepare = [](const Call& call) { return table_of(call)->explain(call); }}},
    };
}

}  // namespace sobremesa::service
