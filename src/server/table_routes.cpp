// The calls that are the same for both games.
#include <fmt/format.h>

#include "server/qr_code.hpp"
#include "server/routes.hpp"

namespace sobremesa::server {
namespace {

/// The table that the call names.
std::shared_ptr<Table> table_of(const Call& call) { return call.hall.table(call.fields.text("table")); }

/// The games that are being played now.
Json live_tables(const Call& call) {
    Json live = Json::array();
    for (const std::shared_ptr<Table>& table : call.hall.tables()) {
        if (const auto summary = table->summary_if_live(call.visitor)) live.push_back(*summary);
    }
    return {{"tables", live}};
}

/// The link and the QR code that bring another device to the page's `fragment`.
Json invite(const Call& call, const std::string& invitation) {
    constexpr std::size_t longest_fragment = 512;
    const std::string fragment = call.fields.text("fragment");
    if (fragment.size() > longest_fragment) Fields::reject("fragment");
    if (invitation.empty()) return {{"link", nullptr}, {"qr", Json::array()}};
    const std::string link = fmt::format("{}#{}", invitation, fragment);
    return {{"link", link}, {"qr", qr_code(link)}};
}

/// How far the caller's review, and the solving of Generala, have come; null for one that is not under way.
Json progress_now(const Call& call) {
    const auto or_null = [](std::optional<double> done) { return done ? Json(*done) : Json(); };
    return {{"review", or_null(call.hall.reviews().of(call.visitor.device))},
            {"solver", or_null(call.hall.adviser().progress())}};
}

}  // namespace

Json open_table(const Call& call, const std::vector<int>& for_others, const std::function<std::string()>& save) {
    Holders holders;
    holders.fill(call.visitor.device);
    for (const int seat : for_others) holders.at(seat).clear();
    const auto last = call.fields.has("after") ? call.hall.table(call.fields.text("after")) : nullptr;
    if (last) holders = last->holders_for_rematch(call.visitor);
    call.hall.require_room();
    const std::string name = save();
    Json state = call.hall.table(name)->open(call.visitor, holders);
    if (last) last->move_on(name);
    return state;
}

Routes table_routes(const std::string& invitation) {
    return {
        {"tables", {live_tables}},
        {"invite", {[invitation](const Call& call) { return invite(call, invitation); }}},
        {"progress", {progress_now}},
        {"table/show", {[](const Call& call) { return table_of(call)->show(call.visitor); }}},
        {"table/sit",
         {[](const Call& call) { return table_of(call)->sit(call.visitor, call.fields.optional_number("seat")); }}},
        {"table/leave",
         {[](const Call& call) { return table_of(call)->leave(call.visitor, call.fields.number("seat")); }}},
        {"table/move", {[](const Call& call) { return table_of(call)->move(call.visitor, call.fields); }}},
        {"table/advice",
         {[](const Call& call) { return table_of(call)->advise(call.visitor, call.fields)(call.gone); }, true}},
        {"table/explain", {[](const Call& call) { return table_of(call)->explain(call.visitor)(call.gone); }, true}},
    };
}

}  // namespace sobremesa::server
