// The list of a class's homework and competitions, and the fields that both take.
#include "service/classroom/classroom.hpp"

#include <set>

#include "base/text.hpp"
#include "service/game_kind.hpp"
#include "service/hall.hpp"

namespace sobremesa::service {
namespace {

/// Some offers, each with its `value` and its `label`.
Json offers_json(const Call& call, const Offers& offers) {
    Json list = Json::array();
    for (const auto& [value, label] : offers)
        list.push_back(object_of({{"value", value}, {"label", call.text(label)}}));
    return list;
}

/// The ids of the homework or the competitions, newest first. A competition's id tells its age.
std::vector<std::string> newest_journals(const Call& call, const std::string& kind) {
    const storage::Journals journals(call.hall.dir());
    std::set<std::pair<std::string, std::string>, std::greater<>> by_age;
    for (const std::string& id : journals.ids(kind)) {
        std::string made;  // One that cannot be read has none, and so comes last.
        if (kind == "homework")
            call.hall.dir().quiet().attempt([&] { made = journals.opening(id).value_or(storage::Deed())[3]; });
        by_age.emplace(made, id);
    }
    std::vector<std::string> ids;
    ids.reserve(by_age.size());
    for (const auto& [made, id] : by_age) ids.push_back(id);
    return ids;
}

/// The line of a homework or a competition; null if it has been deleted. One that cannot be read tells the host why, in
/// its title.
Json journal_line(const Call& call, const std::string& id) {
    try {
        const std::vector<storage::Deed> journal = storage::Journals(call.hall.dir()).read(id);
        if (journal.empty()) return {};
        const storage::Deed& first = journal.front();
        const bool is_ours = call.visitor.is_host && (first[0] == "league" || sessions::Homework::of(journal).is_ours);
        return object_of({{"id", id}, {"game", first[1]}, {"title", first[2]}, {"yours", is_ours}});
    } catch (const Failure& failure) {
        if (!call.visitor.is_host) return {};
        return object_of({{"id", id}, {"game", ""}, {"title", call.text(failure.message())}, {"yours", true}});
    }
}

/// "class/list".
Json list_classwork(const Call& call) {
    Json games = Json::array();
    for (const GameKind& kind : game_kinds()) {
        games.push_back(object_of({{"game", kind.name},
                                   {"lessons", offers_json(call, kind.subject.lessons)},
                                   {"themes", offers_json(call, kind.subject.themes)},
                                   {"variants", offers_json(call, kind.subject.variants)}}));
    }
    bool has_more = false;
    const auto newest = [&](const std::string& kind) {
        Json list = Json::array();
        for (const std::string& id : newest_journals(call, kind)) {
            Json line = journal_line(call, id);
            if (line.is_null()) continue;
            if (std::ssize(list) == call.most()) {
                has_more = true;
                break;
            }
            list.push_back(std::move(line));
        }
        return list;
    };
    return object_of({{"host", call.visitor.is_host},
                      {"homework", newest("homework")},
                      {"leagues", newest("league")},
                      {"more", has_more},
                      {"games", std::move(games)}});
}

/// "class/delete". A competition's games stay in their players' histories.
Json delete_classwork(const Call& call) {
    require_teacher(call);
    storage::Journals(call.hall.dir()).erase(call.fields.text("id"));
    return Json::object();
}

}  // namespace

Routes classroom_routes() {
    Routes routes{{"class/list", {list_classwork}}, {"class/delete", {delete_classwork}}};
    routes.merge(homework_routes());
    routes.merge(league_routes());
    return routes;
}

void require_teacher(const Call& call) {
    if (!call.visitor.is_host) throw Refusal(Status::forbidden, "class.teacher_only");
}

const Subject& subject_called(const std::string& game) {
    for (const GameKind& kind : game_kinds()) {
        if (kind.name == game) return kind.subject;
    }
    Fields::reject("game");
}

void require_offered(const Offers& offers, std::string_view value, const char* field) {
    if (std::ranges::count(offers, value, &Offers::value_type::first) == 0) Fields::reject(field);
}

std::vector<storage::Deed> journal_in(const Call& call, const std::string& field) {
    const std::string id = call.fields.text(field);
    std::vector<storage::Deed> journal;
    if (id.starts_with(field)) journal = storage::Journals(call.hall.dir()).read(id);
    if (journal.empty()) throw Refusal(Status::not_found, "class.gone");
    return journal;
}

std::vector<std::string> names_in(const Call& call, int most, std::string (*check)(std::string_view)) {
    const std::string text = call.fields.has("names") ? call.fields.text("names") : "";
    std::vector<std::string> names;
    std::set<std::string> keys;
    for (const std::string_view line : lines_of(text)) {
        // Two columns of a spreadsheet are pasted with a tab between them.
        std::string typed(trim(line));
        std::ranges::replace(typed, '\t', ' ');
        if (typed.empty()) continue;
        if (std::ssize(names) == most) throw Failure("class.full", {{"most", most}});
        const Argument name{"name", printable(typed, 40)};
        try {
            names.push_back(check(typed));
        } catch (const Failure& failure) {
            throw Failure("class.bad_name", {name, {"reason", failure.message()}});
        }
        if (!keys.insert(fold_case(names.back())).second) throw Failure("class.twice", {name});
    }
    return names;
}

}  // namespace sobremesa::service
