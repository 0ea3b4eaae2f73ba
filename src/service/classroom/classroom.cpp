// The list of a class's homework and competitions, and the fields that both take.
#include "service/classroom/classroom.hpp"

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

/// The homework or the competitions, newest first. One that cannot be read comes last, and says why in its title.
Json list_journals(const Call& call, const std::string& kind) {
    const storage::Journals journals(call.hall.dir());
    std::map<std::string, Json> by_age;
    for (const std::string& id : journals.ids(kind)) {
        try {
            const std::vector<storage::Deed> journal = journals.read(id);
            if (journal.empty()) continue;
            const storage::Deed& first = journal.front();
            const bool is_league = kind == "league";
            const bool is_ours = call.visitor.is_host && (is_league || sessions::Homework::of(journal).is_ours);
            by_age[is_league ? id : first[3] + id] =
                object_of({{"id", id}, {"game", first[1]}, {"title", first[2]}, {"yours", is_ours}});
        } catch (const Failure& failure) {
            const std::string why = call.text(failure.message());
            if (call.visitor.is_host)
                by_age[' ' + id] = object_of({{"id", id}, {"game", ""}, {"title", why}, {"yours", true}});
        }
    }
    Json list = Json::array();
    for (auto& [age, line] : by_age) list.insert(list.begin(), std::move(line));
    return list;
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
        Json list = list_journals(call, kind);
        has_more = has_more || std::ssize(list) > call.most();
        if (std::ssize(list) > call.most()) list.erase(list.begin() + call.most(), list.end());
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
