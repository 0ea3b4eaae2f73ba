// The calls about the whole data directory: moving its games, and the names of its people.
#include "base/file_failure.hpp"
#include "base/os/process.hpp"
#include "base/text.hpp"
#include "service/hall.hpp"
#include "sessions/people.hpp"
#include "storage/archive/transfer.hpp"
#include "storage/names.hpp"
#include "views/imports.hpp"
#include "views/phrases.hpp"

namespace sobremesa::service {
namespace {

/// Throws a Refusal unless the caller is the host.
void require_host(const Call& call) {
    if (!call.visitor.is_host) throw Refusal(Status::forbidden, "web.host_only");
}

/// The data directory, whose warnings go to a list for the caller.
storage::DataDir warning_in(Json& warnings, const Call& call) {
    return {call.hall.dir().root, [&](const Message& warning) {
                warnings.push_back(call.text(with_paths_from(call.hall.dir().root, warning)));
            }};
}

/// The zip of the games.
std::string export_games(const Call& call, std::string_view /*body*/) {
    require_host(call);
    return export_folder(call.hall.dir(),
                         os::local_time(std::chrono::system_clock::to_time_t(call.hall.scheduler().date())));
}

/// Merges a zip, and gives the `lines` that tell what came of it, and its `warnings`.
std::string import_games(const Call& call, std::string_view zip) {
    require_host(call);
    Json warnings = Json::array();
    const auto report = [&](double done) {
        call.hall.jobs().note(call.visitor.device, "import", done);
        call.hall.settings().progress("import", done);
    };
    storage::Merged merged;
    try {
        merged = import_archive(warning_in(warnings, call), zip, report);
    } catch (...) {
        report(1);
        throw;
    }
    report(1);
    return storage::to_line(
        {{"lines", views::in_words(views::import_sentences(merged), call.catalogue())}, {"warnings", warnings}});
}

/// The first `names` that are known and have that `start` and, for each of the `typed` ones, the name that it is
/// `near`, or null. With `as_nick`, one that could not name a player's files is refused.
Json list_names(const Call& call) {
    std::vector<std::string> known = sessions::known_names(call.hall.dir());
    Json nearest = Json::array();
    for (const Fields& typed : call.fields.has("typed") ? call.fields.list("typed") : std::vector<Fields>()) {
        if (nearest.size() == limits::typed_names) Fields::reject("typed");
        if (call.fields.flag("as_nick")) std::ignore = storage::Nick::typed(typed.text("name"));
        const auto name = sessions::near_name(call.hall.dir(), known, typed.typed_name("name"));
        nearest.push_back(name ? Json(*name) : Json());
    }
    if (call.fields.has("start")) {
        const std::string start = fold_word(call.fields.text("start"));
        std::erase_if(known, [&](const std::string& name) { return !fold_word(name).starts_with(start); });
    }
    const bool has_more = std::ssize(known) > call.most();
    if (has_more) known.resize(call.most());
    return {{"names", known}, {"more", has_more}, {"near", nearest}};
}

/// A `name` that nobody here has had, for somebody who plays before they give their own.
Json spare_name(const Call& call) {
    const std::vector<std::string> known = sessions::known_names(call.hall.dir());
    const storage::Names changed = storage::Names::of(call.hall.dir());
    Random random(fresh_seed());
    std::string name;
    for (int tries = 0; tries < 100; ++tries) {
        name = call.text({"name.spare", {{"number", 1000 + random.below(9000)}}});
        if (std::ranges::count(known, name) == 0 && changed.current(name) == name) break;
    }
    return {{"name", name}};
}

/// Changes a name or, with `join`, joins it to another. Anybody may put a name in the place of a spare one.
Json rename_somebody(const Call& call) {
    if (!call.fields.has("from") || !sessions::is_spare_name(call.fields.text("from"))) require_host(call);
    Json warnings = Json::array();
    const Message done = sessions::rename_person(warning_in(warnings, call), call.fields.text("from"),
                                                 call.fields.text("to"), call.fields.flag("join"));
    return {{"lines", Json::array({call.text(done)})}, {"warnings", warnings}};
}

}  // namespace

Routes folder_routes() {
    return {
        {"export", {.transfer = export_games}}, {"import", {.transfer = import_games}}, {"names", {list_names}},
        {"names/spare", {spare_name}},          {"rename", {rename_somebody}},
    };
}

}  // namespace sobremesa::service
