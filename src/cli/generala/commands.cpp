// The Generala commands.
#include "cli/commands.hpp"

#include "cli/scripted.hpp"
#include "console/generala/drawing.hpp"
#include "console/generala/input.hpp"
#include "console/generala/review.hpp"
#include "console/generala/room.hpp"
#include "console/generala/setup.hpp"
#include "generala/solver/points.hpp"
#include "storage/generala/sheet_reader.hpp"
#include "views/generala/advice_query.hpp"
#include "views/generala/json.hpp"
#include "views/generala/phrases.hpp"
#include "views/phrases.hpp"

namespace sobremesa::cli {
namespace {

using generala::Sheet;

/// The house rules that the flags choose.
generala::Rules house_rules(const Invocation& call) { return {call.has("--doble"), call.has("--ace-straight")}; }

/// The dice in the argument `name`, at the roll that --roll gives, or else at `usual_roll`.
generala::Throw throw_argument(const Invocation& call, const std::string& name, int usual_roll) {
    const int roll = call.number("--roll", 1, generala::rolls_per_turn).value_or(usual_roll);
    const auto dice = console::typed_dice(call.required(name));
    if (!dice || dice->size() != generala::dice_count) throw Failure("dice.invalid", {{"value", call.required(name)}});
    return {*dice, roll};
}

/// The sheet in the file that the argument `name` gives.
Sheet sheet_argument(const Invocation& call, const std::string& name) {
    return storage::read_sheet(call.required(name), {house_rules(call), call.has("--zeros-open")},
                               call.screen().warner());
}

/// The seats that --players and --computer ask for.
std::vector<storage::Seat> seats_argument(const Invocation& call) {
    std::vector<storage::Seat> seats = storage::TableSettings().seats;
    try {
        if (call.has("--players")) seats = console::typed_seats(call.required("--players"));
    } catch (const Failure& failure) {
        throw UsageError(failure.message());
    }
    if (const auto level = call.level("--computer"); level && !seats.empty()) {
        if (seats.size() == 1) seats.emplace_back();
        seats.back().level = *level;
    }
    if (seats.size() < 2) throw UsageError("table.player_count", {});
    return seats;
}

/// The value of a position and its options.
std::pair<double, sessions::RankedOptions> advise_on(sessions::GeneralaAdviser& adviser,
                                                     const views::AdviceQuery& query) {
    const Sheet& sheet = query.sheet;
    sessions::require_playable(sheet);
    if (query.thrown) {
        sessions::RankedOptions ranked = adviser.rank(sheet, *query.thrown);
        return {ranked.options.front().value, std::move(ranked)};
    }
    return {adviser.value(sheet), {sessions::plays_for_points(sheet), {}}};
}

/// `advise --batch`: a line of JSON for each line of JSON.
int advise_batch(const Invocation& call, sessions::GeneralaAdviser& adviser) {
    const auto advise = [&](std::string_view line) -> std::optional<std::string> {
        if (line.empty()) return std::nullopt;
        const views::AdviceQuery query = views::parse_advice_query(line, house_rules(call));
        const auto [value, ranked] = advise_on(adviser, query);
        return storage::to_line(views::advice_json(query.player(), value, ranked));
    };
    return answer_each_line(call.screen(), advise, [&](std::string_view /*line*/, const Failure& failure) {
        return storage::to_line({{"error", call.screen().text(failure.message())}});
    });
}

}  // namespace

int generala_play(const Invocation& call) {
    const storage::TableSettings table{seats_argument(call), house_rules(call), call.has("--real-dice"),
                                       call.has("--tutor")};
    return call.converse([&](console::Dialog& dialog) {
        console::GeneralaRoom room(dialog);
        if (call.has("--resume")) {
            room.resume_or_start(table);
        } else {
            room.start(table);
        }
    });
}

int generala_score(const Invocation& call) {
    const generala::Throw thrown = throw_argument(call, "DICE", generala::rolls_per_turn);
    const generala::Rules rules = house_rules(call);
    if (call.has("--json")) {
        print_json(views::scores_json(thrown, rules));
    } else {
        print_throw(call.screen(), thrown);
        print_points(call.screen(), thrown, rows_of(rules), rules, true);
    }
    return exit_done;
}

int generala_sheet(const Invocation& call) {
    const Sheet sheet = sheet_argument(call, "FILE");
    if (call.has("--json")) {
        print_json(views::sheet_json(sheet));
        return exit_done;
    }
    const std::vector<storage::Seat> seats(sheet.players());
    print_sheet(call.screen(), seats, sheet);
    call.screen().say(sheet.is_finished() ? views::winners_sentence(seats, sheet, sheet.winners())
                                          : Message{"sheet.unfinished"});
    return exit_done;
}

int generala_advise(const Invocation& call) {
    sessions::GeneralaAdviser adviser = adviser_on(call.screen(), call.threads());
    for (const char* position : {"--sheet", "--dice", "--roll", "--zeros-open"})
        call.forbid_together("--batch", position);
    if (call.has("--batch")) return advise_batch(call, adviser);
    views::AdviceQuery query{call.has("--sheet") ? sheet_argument(call, "--sheet") : Sheet(house_rules(call))};
    if (call.has("--dice") || call.has("--roll")) query.thrown = throw_argument(call, "--dice", 1);
    const auto [value, ranked] = advise_on(adviser, query);
    const int player = query.player();
    if (call.has("--json")) {
        print_json(views::advice_json(player, value, ranked));
        return exit_done;
    }
    call.screen().say({ranked.for_points ? "advice.turn_for_points" : "advice.turn",
                       {{"player", player + 1}, {"value", views::value_phrase({.value = value}, ranked.for_points)}}});
    if (query.thrown) {
        print_throw(call.screen(), *query.thrown);
        print_options(call.screen(), ranked, query.thrown->dice);
    }
    return exit_done;
}

int generala_solve(const Invocation& call) {
    const generala::Rules rules = house_rules(call);
    const double value = adviser_on(call.screen(), call.threads()).table(rules).value(Sheet(rules));
    if (call.has("--json")) {
        print_json({{"value", value}});
    } else {
        call.screen().say({"solve.generala", {{"value", views::percent(value, 2)}}});
    }
    return exit_done;
}

int generala_review(const Invocation& call) {
    const storage::DataDir dir = call.data_dir();
    const sessions::GeneralaHistory history(dir);
    const auto id = call.game();
    sessions::GeneralaAdviser adviser = adviser_on(call.screen(), call.threads());
    const sessions::GeneralaEntry game = id ? history.entry(*id) : history.last_finished();
    const sessions::GeneralaReview review = review_game(dir, adviser, game);
    if (call.has("--json")) {
        print_json(views::review_json(review, call.screen().catalogue()));
    } else {
        print_review(call.screen(), game.record, review);
    }
    return exit_done;
}

}  // namespace sobremesa::cli
