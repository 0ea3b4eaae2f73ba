// Generala away from the table: new games, loading a sheet, house rules, history, standings and review.
#include <array>

#include "generala/rules/rule_text.hpp"
#include "service/generala/fields.hpp"
#include "service/generala/parts.hpp"
#include "service/hall.hpp"
#include "service/opening.hpp"
#include "service/shared/sharing.hpp"
#include "storage/game_link.hpp"
#include "storage/generala/family_rules.hpp"
#include "views/generala/house_rules.hpp"
#include "views/generala/loading.hpp"
#include "views/generala/page.hpp"
#include "views/generala/phrases.hpp"
#include "views/generala/standings.hpp"
#include "views/phrases.hpp"

namespace sobremesa::service {
namespace {

/// The game that a call asks for at a table: the one on its `sheet`, or a new one, perhaps after a `draw`.
sessions::GeneralaOpening opening_for(const Call& call, const storage::TableSettings& table, std::uint64_t seed) {
    const Fields& fields = call.fields;
    const bool draws = fields.flag("draw") && !fields.has("after");  // At a rematch everyone keeps their seat.
    const auto sheet = fields.has("sheet") ? std::optional(sheet_in(fields)) : std::nullopt;
    return sessions::open_generala(call.hall.dir(),
                                   {table, seed, views::unnamed_person(call.catalogue()), draws, sheet});
}

/// The game of a finished sheet. Unless the call says to `add` it, nothing is stored, and it has no `table`.
Json finished_sheet(const Call& call, const storage::GeneralaRecord& record) {
    if (!call.fields.flag("add"))
        return object_of({{"table", nullptr}, {"may_move", false}}, views::game_page(record, call.catalogue()));
    const std::shared_ptr<Table> table =
        call.hall.table({"generala", sessions::add_finished_sheet(call.hall.dir(), record)});
    return table->sit(call.visitor, std::nullopt, "", false);
}

/// Opens a table, and remembers its rules under any `rules_name`.
Json new_generala(const Call& call) {
    if (auto state = shared_rematch(call)) return object_of({{"warnings", Json::array()}}, std::move(*state));
    const std::string rules_name = call.fields.typed_name("rules_name");
    const sessions::GeneralaOpening opening = opening_for(call, table_in(call.fields), call.hall.next_seed());
    const Json warnings = views::in_words(opening.notes, call.catalogue());
    if (opening.record.is_over()) return object_of({{"warnings", warnings}}, finished_sheet(call, opening.record));
    const std::vector<Fields> asked = call.fields.list("seats");
    std::vector<bool> remote;
    remote.reserve(opening.listed.size());
    for (const int place : opening.listed) remote.push_back(place >= 0 && asked[place].flag("remote"));
    Json state = open_table(call, remote, [&] {
        // The name is for the rules in the call, which a sheet's may differ from.
        if (!rules_name.empty()) remember_rules(call.hall.dir(), {rules_name, rules_in(call.fields)});
        return TableName{"generala", sessions::shelve(call.hall.dir(), opening.record)};
    });
    state["warnings"] = warnings;
    return state;
}

/// A doubt about a sheet: its `text`, the `field` that takes its answer, and the `choices` of value for that field.
Json doubt_json(const Call& call, const storage::SheetDoubt& doubt) {
    constexpr std::array fields{"reading", "fit_rules", "zeros_open", "make_up"};  // In the order of SheetDoubt::Kind.
    Json choices = Json::array();
    const auto offer = [&](const Message& text, const Json& value) {
        choices.push_back({{"text", call.text(text)}, {"value", value}});
    };
    for (const Message& reading : doubt.readings) {
        sessions::SheetToLoad answered{.readings = call.fields.has("reading") ? call.fields.text("reading") : ""};
        answered.answer(doubt, choices.size());
        offer(reading, answered.readings);
    }
    if (choices.empty()) {
        offer({"rule_word.yes"}, true);
        offer({"rule_word.no"}, false);
    }
    return {{"field", fields.at(static_cast<std::size_t>(doubt.kind))},
            {"text", call.text(views::doubt_question(doubt))},
            {"choices", choices}};
}

/// What to ask before the `sheet` is loaded or, if there is nothing, the `summary` of its game, whether that is
/// `over`, and the number by which it is `known` if it has been stored before. Nothing is stored.
Json doubt_about_sheet(const Call& call) {
    if (!call.fields.has("sheet")) Fields::reject("sheet");
    const storage::TableSettings table =
        call.fields.has("seats") ? table_in(call.fields) : storage::TableSettings{.rules = rules_in(call.fields)};
    try {
        const sessions::GeneralaOpening loaded = opening_for(call, table, 0);
        const storage::GeneralaRecord& record = loaded.record;
        const auto known = record.is_over() ? sessions::game_with_sheet(call.hall.dir(), record) : std::nullopt;
        return {{"field", nullptr},
                {"over", record.is_over()},
                {"known", known ? Json(*known) : Json()},
                {"text", nullptr},
                {"summary", views::in_words(views::loaded_summary(loaded), call.catalogue())},
                {"sheet", views::game_page(record, call.catalogue()).at("sheet")}};
    } catch (const storage::SheetDoubt& doubt) {
        return doubt_json(call, doubt);
    }
}

/// The rules that a form offers, but for any saved ones that the call says to `forget`.
Json generala_rules(const Call& call) {
    if (call.fields.has("forget"))
        storage::forget_rules(call.hall.dir(), generala::parse_rules(call.fields.text("forget")));
    return views::rules_form(call.hall.dir(), call.catalogue());
}

/// The saved game in the field `game`.
sessions::GeneralaEntry generala_entry(const Call& call) {
    return sessions::GeneralaHistory(call.hall.dir()).entry(call.fields.number("game"));
}

/// What the entry of `player` in `row` may be changed to.
Json generala_corrections(const Call& call) {
    return views::corrections_page(generala_entry(call).record.game(), call.fields.number("player"),
                                   row_in(call.fields, "row"));
}

/// The games below the number `before`, or else the newest.
Json generala_history(const Call& call) {
    return views::history_page(call.hall.dir(), call.fields.optional_number("before"), call.catalogue());
}

/// The first lines of the standings over all the finished games, and whether there are `more`.
Json generala_standings(const Call& call) {
    std::vector<sessions::GeneralaStanding> standings = sessions::standings_in(call.hall.dir());
    const bool has_more = std::ssize(standings) > call.most();
    return {{"standings", views::standings_json(leaders_of(std::move(standings), call.most()), call.catalogue())},
            {"more", has_more}};
}

/// The review of a saved game, or of the one in a `link`.
Json review_generala(const Call& call) {
    const bool is_linked = call.fields.has("link");
    const sessions::GeneralaEntry game =
        is_linked
            ? sessions::GeneralaEntry{0, storage::read_link(call.fields.text("link"), storage::read_generala_record)}
            : generala_entry(call);
    sessions::GeneralaAdviser& adviser = adviser_in(call.hall);
    if (!adviser.is_ready_to_review(game.record.table.rules, game.record.log.founders())) call.move_to_solver();
    const sessions::GeneralaReview review = is_linked ? review_record(adviser, game.record, call.visitor.gone)
                                                      : review_game(call.hall.dir(), adviser, game, call.visitor.gone);
    return views::review_page(game.record, review, call.catalogue());
}

}  // namespace

GameKind generala_kind() {
    Routes routes{
        {"generala/new", {new_generala}},
        {"generala/doubt", {doubt_about_sheet}},
        {"generala/rules", {generala_rules}},
        {"generala/corrections", {generala_corrections}},
        {"generala/history", {generala_history}},
        {"generala/standings", {generala_standings, Lane::coach}},
        {"generala/review", {review_generala, Lane::coach}},
    };
    routes.merge(generala_practice_routes());
    routes.merge(generala_task_routes());
    return {storage::generala_kind(),
            generala_game,
            shared_generala,
            routes,
            [](Hall& hall) { return adviser_in(hall).tables().progress(); },
            nullptr,
            generala_subject()};
}

}  // namespace sobremesa::service
