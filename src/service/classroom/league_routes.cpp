// Competitions: founding one, the teacher's changes, and its tables. Those are ordinary tables, which know nothing of
// it: each call first looks at the games that it concerns, and notes those that have ended, moved or gone.
#include "service/classroom/classroom.hpp"
#include "service/hall.hpp"
#include "sessions/classroom/rounds.hpp"
#include "storage/identity.hpp"
#include "storage/shared/filing.hpp"
#include "storage/shared/shared_shelf.hpp"
#include "storage/shelf_walk.hpp"
#include "views/classroom/competition.hpp"

namespace sobremesa::service {
namespace {

using sessions::Bout;
using sessions::Competition;
using sessions::Score;
using storage::Deed;

/// The lock under which a competition is read and then changed, so that two people who ask at once get one table.
struct CompetitionLock {
    /// An open one.
    explicit CompetitionLock(Hall& /*hall*/) {}

    std::mutex mutex;
};

/// A name that either game can seat.
std::string competitors_name(std::string_view typed) { return storage::Nick::typed(typed).text(); }

/// The id of the game that has a table's number, or of the shared one for which that is kept.
std::string game_id_at(Hall& hall, const TableName& table) {
    return id_at(storage::GameShelf(table.shelf(hall.dir())), table.number);
}

/// The table that a bout's game is at now, since an import or a change of name may have moved it; empty if it has gone.
std::string whereabouts(Hall& hall, const Bout& bout) {
    const std::string id = game_id_at(hall, TableName::parse(bout.table));
    const storage::SharedShelf shared(hall.dir());
    if (id == bout.game_id || (shared.has(id) && shared.find(id).value().table == bout.table)) return bout.table;
    for (const Path& folder : shelf_folders(hall.dir())) {
        const storage::GameShelf shelf(folder);
        for (const int number : shelf.all()) {
            if (id_at(shelf, number) == bout.game_id)
                return TableName::of(hall.dir(), folder, shelf.get(number)).text();
        }
    }
    return "";
}

/// The competition in a call's field `league`, for the length of that call.
class Steward {
public:
    /// Reads it, and catches up with the tables: all of them for the teacher, and else that of the field `name`.
    explicit Steward(const Call& call)
        : call_(call), lock_(call.hall.kept<CompetitionLock>().mutex), competition_(journal_in(call, "league")) {
        if (competition_.is_closed || competition_.rounds.empty()) return;
        const Bout* const own = own_bout();
        for (const Bout& bout : competition_.rounds.back()) {
            if (bout.score == Score::pending && !bout.table.empty() && (call.visitor.is_host || &bout == own))
                call.hall.dir().attempt([&] { follow(bout); });
        }
        store();
    }

    /// The competition as it stands.
    [[nodiscard]] const Competition& competition() const { return competition_; }
    /// The latest bout of whoever the field `name` names; null if there is none.
    [[nodiscard]] const Bout* own_bout() const {
        const sessions::Competitor* const who = competition_.find(call_.fields.typed_name("name"));
        return who != nullptr ? competition_.bout_of(who->name) : nullptr;
    }
    /// Does a deed, which is kept by the next `store`. Throws a Failure if it cannot be done.
    void act(const Deed& deed) {
        competition_.apply(deed);
        news_.push_back(deed);
    }
    /// The same for a deed about a bout of the latest round.
    void act_on(const Bout& bout, const char* verb, const std::string& first, const std::string& second) {
        act(Competition::about(verb, static_cast<int>(competition_.rounds.size()), bout, first, second));
    }
    /// Adds the deeds to its journal.
    void store() { storage::Journals(call_.hall.dir()).add(call_.fields.text("league"), std::exchange(news_, {})); }
    /// What the caller may see of it.
    [[nodiscard]] Json page() const {
        return object_of({{"teacher", call_.visitor.is_host ? teachers_view() : Json()}},
                         views::competition_page(competition_, call_.fields.typed_name("name")));
    }

private:
    /// What only the teacher sees.
    [[nodiscard]] Json teachers_view() const { return views::teachers_page(competition_, call_.catalogue()); }

    /// Notes what has become of a bout's game. One that has been deleted is played anew.
    void follow(const Bout& bout) {
        const std::string table = whereabouts(call_.hall, bout);
        if (table != bout.table) act_on(bout, "table", table, table.empty() ? "" : bout.game_id);
        if (table.empty()) return;
        const auto winners = call_.hall.table(TableName::parse(table))->winners();
        if (!winners) return;
        // Whoever came to the table later has no part in it.
        std::array<bool, 2> has_won{};
        for (const int seat : *winners) {
            if (seat < 2) has_won.at((seat + bout.draws) % 2) = true;
        }
        const char* const winner = has_won[0] ? "first" : "second";
        act_on(bout, "played", bout.game_id, has_won[0] == has_won[1] ? "draw" : winner);
    }

    const Call& call_;
    std::scoped_lock<std::mutex> lock_;
    Competition competition_;
    std::vector<Deed> news_;
};

/// "league/new".
Json found_competition(const Call& call) {
    require_teacher(call);
    const Fields& fields = call.fields;
    const Offers& variants = subject_called(fields.text("game")).variants;
    const std::string variant = fields.has("variant") ? fields.text("variant") : variants.front().first;
    require_offered(variants, variant, "variant");
    const auto format =
        std::ranges::find(sessions::format_names, fields.text("format")) - sessions::format_names.begin();
    if (format == std::ssize(sessions::format_names)) Fields::reject("format");
    std::vector deeds{Competition::founding(fields.text("game"), sessions::checked_title(fields.text("title")),
                                            static_cast<sessions::Format>(format), variant,
                                            std::to_string(call.hall.next_seed()))};
    for (const std::string& name : names_in(call, sessions::most_competitors, competitors_name))
        deeds.push_back({{"join", name}});
    const std::string id = "league-" + storage::new_game_id();
    storage::Journals(call.hall.dir()).add(id, deeds);
    return object_of({{"league", id}});
}

/// "league/join". Only the teacher brings back somebody who is absent, or lets a newcomer into a knock-out that is past
/// its first round.
Json join_competition(const Call& call) {
    Steward steward(call);
    const Competition& competition = steward.competition();
    const std::string name = competitors_name(call.fields.text("name"));
    if (competition.find(name) == nullptr) {
        const bool is_late = competition.format == sessions::Format::knockout && competition.rounds.size() > 1;
        if (!call.visitor.is_host && (is_late || is_decided(competition))) throw Failure("league.too_late", {});
        steward.act({{"join", name}});
        steward.store();
    }
    return steward.page();
}

/// The deed that a teacher's call asks for.
Deed deed_asked(const Fields& fields, const Competition& competition) {
    const std::string action = fields.text("action");
    if (action == "close" || action == "reopen") return {{action}};
    if (action == "join" || action == "leave" || action == "remove")
        return {{action, competitors_name(fields.text("who"))}};
    if (action == "score") {
        return Competition::about("score", fields.number("round"), {{fields.text("first"), fields.text("second")}},
                                  fields.text("score"));
    }
    if (action != "pair") Fields::reject("action");
    if (competition.is_under_way()) throw Refusal(Status::conflict, "league.under_way");
    std::optional<Deed> round = next_round(competition);
    if (!round) throw Failure("league.no_pairs", {});
    return std::move(*round);
}

/// "league/change".
Json change_competition(const Call& call) {
    require_teacher(call);
    Steward steward(call);
    steward.act(deed_asked(call.fields, steward.competition()));
    steward.store();
    return steward.page();
}

/// "league/play": opens the table of a bout unless it is open, and seats the caller as `name`, or as `both` players.
Json play_bout(const Call& call) {
    Hall& hall = call.hall;
    Steward steward(call);
    const Competition& competition = steward.competition();
    const Bout* const bout = steward.own_bout();
    if (bout == nullptr || bout->score != Score::pending || competition.is_closed)
        throw Refusal(Status::conflict, "league.nothing_to_play");
    const std::array names = bout->seated();
    if (bout->table.empty()) {
        hall.require_room();
        const Subject& subject = subject_called(competition.game);
        require_offered(subject.variants, competition.variant, "variant");
        const TableName name = subject.start(hall, names, competition.variant);
        hall.forget(name);  // A hand may have deleted the file of a game that had its number.
        std::ignore = hall.home_table(name)->open(call.visitor, {});
        steward.act_on(*bout, "table", name.text(), game_id_at(hall, name));
        steward.store();
    }
    const std::shared_ptr<HomeTable> table = hall.home_table(TableName::parse(bout->table));
    const bool takes_both = call.fields.flag("both") || hall.settings().one_device;
    // A game that has been shared since has its own way to take a seat.
    for (int seat = 0; table && seat < 2; ++seat) {
        if (!takes_both && names.at(seat) != competition.find(call.fields.typed_name("name"))->name) continue;
        std::ignore = table->sit(call.visitor, seat, names.at(seat), true);
        hall.seat_index().add(call.visitor.device, table->folder(), table->name().number);
    }
    return object_of({{"table", bout->table}});
}

}  // namespace

Routes league_routes() {
    return {{"league/new", {found_competition}},
            {"league/show", {[](const Call& call) { return Steward(call).page(); }}},
            {"league/join", {join_competition}},
            {"league/change", {change_competition}},
            {"league/play", {play_bout}}};
}

void require_no_competition(Hall& hall, const TableName& table) {
    const storage::Journals journals(hall.dir());
    const std::vector<std::string> leagues = journals.ids("league");
    const std::string game = leagues.empty() ? "" : game_id_at(hall, table);
    for (const std::string& league : leagues) {
        if (!game.empty() && journals.mentions(league, game)) throw Refusal(Status::forbidden, "league.no_hints");
    }
}

}  // namespace sobremesa::service
