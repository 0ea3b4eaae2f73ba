// The Generala commands, and what arguments each takes.
#include "cli/commands.hpp"

#include "base/text.hpp"
#include "cli/generala/match_command.hpp"
#include "cli/scripted.hpp"
#include "console/generala/drawing.hpp"
#include "console/generala/history.hpp"
#include "console/generala/input.hpp"
#include "console/generala/review.hpp"
#include "console/generala/room.hpp"
#include "console/generala/setup.hpp"
#include "generala/rules/rule_text.hpp"
#include "storage/generala/sheet_reader.hpp"
#include "views/generala/advice_query.hpp"
#include "views/generala/house_rules.hpp"
#include "views/generala/json.hpp"
#include "views/generala/phrases.hpp"
#include "views/generala/standings.hpp"
#include "views/phrases.hpp"

namespace sobremesa::cli {
namespace {

using generala::Sheet;
using sessions::Aim;

/// The arguments of the commands, each named as on the command line. They are shared, so that an option of the game
/// may come before its command: `generala --doble solve`.
struct GeneralaOptions {
    generala::Rules rules;  ///< What --doble says, and once a command runs, --ace-straight and --rules too.
    bool ace_straight = false;
    std::optional<std::string> rules_text;
    Aim aim = Aim::win;
    std::optional<std::string> players;
    std::optional<std::string> sheet;
    std::optional<std::string> dice;
    std::optional<std::string> reading;
    std::optional<int> computer;
    std::optional<int> player;
    std::optional<int> roll;
    std::optional<int> game;
    std::optional<int> top;
    int threads = 1;
    bool real_dice = false;
    bool tutor = false;
    bool resume = false;
    bool zeros_open = false;
    bool zeros_scored = false;
    bool batch = false;
    bool json = false;
};

/// The rules that --rules spells or names, on top of the flags'.
generala::Rules rules_argument(const Invocation& call, const GeneralaOptions& options) {
    const generala::Rules flagged = generala::parse_rules(options.ace_straight ? "straight=ace" : "", options.rules);
    try {
        return generala::parse_rules(options.rules_text.value_or(""), flagged);
    } catch (const Failure& failure) {
        const auto saved =
            views::rules_called(options.rules_text.value_or(""), call.data_dir(), call.screen().catalogue());
        if (!saved) throw UsageError(failure.message());
        return generala::parse_rules(to_string(*saved), flagged);
    }
}

/// The dice that `text` gives, at that roll.
generala::Throw throw_argument(const std::string& text, int roll) {
    const auto dice = console::typed_dice(text);
    if (!dice || dice->size() != generala::dice_count) throw Failure("dice.invalid", {{"value", text}});
    return {*dice, roll};
}

/// The sheet in `file`.
storage::HeadedSheet sheet_argument(const GeneralaOptions& options, const std::string& file) {
    storage::SheetOptions how{.rules = options.rules, .insists_on_doble = true};
    if (options.zeros_open || options.zeros_scored) how.zeros_open = options.zeros_open;
    return storage::read_sheet(file, how, options.reading.value_or(""));
}

/// The position that --sheet and --player give, with no dice.
views::AdviceQuery position_argument(const GeneralaOptions& options) {
    const storage::HeadedSheet read =
        options.sheet ? sheet_argument(options, *options.sheet) : storage::HeadedSheet{Sheet(options.rules)};
    if (options.player) return views::position_on(read.sheet, *options.player - 1);
    if (read.order.empty()) return views::position_on(read.sheet, std::nullopt);
    const Sheet in_order = read.sheet.columns_of(read.order);
    return {in_order, std::nullopt, read.order[in_order.player_to_move()]};
}

/// The seats that --players and --computer ask for.
std::vector<storage::Seat> seats_argument(const GeneralaOptions& options) {
    std::vector<storage::Seat> seats = storage::TableSettings().seats;
    try {
        if (options.players) seats = console::typed_seats(*options.players);
    } catch (const Failure& failure) {
        throw UsageError(failure.message());
    }
    if (options.computer && !seats.empty()) {
        if (seats.size() == 1) seats.emplace_back();
        seats.back().level = *options.computer;
    }
    if (seats.size() < 2) throw UsageError("table.player_count", {});
    return seats;
}

/// The value of a position and its options.
sessions::Assessment advise_on(sessions::GeneralaAdviser& adviser, const views::AdviceQuery& query,
                               const GeneralaOptions& options) {
    sessions::require_playable(query.sheet);
    return adviser.assess(query.sheet, query.thrown, options.aim);
}

/// `advise --batch`: a line of JSON for each line of JSON.
int advise_batch(const Invocation& call, const GeneralaOptions& options, sessions::GeneralaAdviser& adviser) {
    const auto advise = [&](std::string_view line) -> std::optional<std::string> {
        if (line.empty()) return std::nullopt;
        const views::AdviceQuery query = views::parse_advice_query(line, options.rules, options.zeros_open);
        const auto [value, ranked] = advise_on(adviser, query, options);
        return storage::to_line(views::advice_json(query.player, value, ranked));
    };
    return answer_each_line(call.screen(), advise, [&](std::string_view /*line*/, const Failure& failure) {
        return storage::to_line({{"error", call.screen().text(failure.message())}});
    });
}

/// `generala`: the game.
int generala_play(const Invocation& call, const GeneralaOptions& options) {
    storage::TableSettings table{seats_argument(options), options.rules, options.real_dice, options.tutor};
    return call.converse([&](console::Dialog& dialog) {
        if (options.players) table.seats = settled_seats(console::KnownNames(dialog), table.seats);
        console::GeneralaRoom room(dialog);
        if (options.resume) {
            room.resume_or_start(table);
        } else {
            room.start(table);
        }
    });
}

/// `generala score`: what five dice score in each row.
int generala_score(const Invocation& call, const GeneralaOptions& options) {
    const generala::Throw thrown =
        throw_argument(required(options.dice, "DICE"), options.roll.value_or(generala::rolls_per_turn));
    if (options.json) {
        print_json(views::scores_json(thrown, options.rules));
    } else {
        print_throw(call.screen(), thrown);
        print_points(call.screen(), thrown, rows_of(options.rules), options.rules, true);
    }
    return exit_done;
}

/// `generala sheet`: reads a sheet, and shows it with its totals.
int generala_sheet(const Invocation& call, const GeneralaOptions& options) {
    const auto [sheet, headings, order] = sheet_argument(options, required(options.sheet, "FILE"));
    if (options.json) {
        print_json(views::sheet_json(sheet));
        return exit_done;
    }
    std::vector<storage::Seat> seats;
    seats.reserve(headings.size());
    for (const storage::Heading& heading : headings) seats.push_back({heading.name});
    print_sheet(call.screen(), seats, sheet);
    call.screen().say(sheet.is_finished() ? views::winners_sentence(seats, sheet, sheet.winners())
                                          : Message{"sheet.unfinished"});
    return exit_done;
}

/// `generala advise`: the value of a turn and of each option.
int generala_advise(const Invocation& call, const GeneralaOptions& options) {
    sessions::GeneralaAdviser adviser = adviser_on(call.screen(), options.threads);
    if (options.batch) return advise_batch(call, options, adviser);
    views::AdviceQuery query = position_argument(options);
    if (options.dice || options.roll)
        query.thrown = throw_argument(required(options.dice, "--dice"), options.roll.value_or(1));
    const auto [value, ranked] = advise_on(adviser, query, options);
    const int player = query.player;
    if (options.json) {
        print_json(views::advice_json(player, value, ranked));
        return exit_done;
    }
    const char* const to_win = ranked.is_estimate() ? "advice.turn_estimated" : "advice.turn";
    call.screen().say({ranked.for_points ? "advice.turn_for_points" : to_win,
                       {{"player", player + 1}, {"value", views::value_phrase({.value = value}, ranked.for_points)}}});
    if (query.thrown) {
        print_throw(call.screen(), *query.thrown);
        print_options(call.screen(), ranked, query.thrown->dice);
    }
    return exit_done;
}

/// `generala standings`: each player's line over the finished games, best first.
int generala_standings(const Invocation& call, const GeneralaOptions& options) {
    const auto standings = sessions::standings_in(call.data_dir());
    if (options.json) {
        print_json(views::standings_json(options.top ? leaders_of(standings, *options.top) : standings,
                                         call.screen().catalogue()));
    } else {
        print_standings(call.screen(), standings, options.top, "standings.more_by_option");
    }
    return exit_done;
}

/// `generala solve`: makes sure that the table is in the cache, and gives the first player's value.
int generala_solve(const Invocation& call, const GeneralaOptions& options) {
    const auto table = adviser_on(call.screen(), options.threads).tables().wait_for(options.rules);
    if (!table) throw Failure("advice.table_too_big", {});
    const double value = table->value(Sheet(options.rules));
    if (options.json) {
        print_json({{"value", value}});
    } else {
        call.screen().say({"solve.generala", {{"value", views::percent(value, 2)}}});
    }
    return exit_done;
}

/// `generala review`: the grades, the luck and the skill of a game.
int generala_review(const Invocation& call, const GeneralaOptions& options) {
    const storage::DataDir dir = call.data_dir();
    sessions::GeneralaAdviser adviser = adviser_on(call.screen(), options.threads);
    const sessions::GeneralaEntry game = sessions::GeneralaHistory(dir).entry_or_last(options.game);
    const sessions::GeneralaReview review = review_game(dir, adviser, game);
    if (options.json) {
        print_json(views::review_json(review, call.screen().catalogue()));
    } else {
        print_review(call.screen(), game.record, review);
    }
    return exit_done;
}

/// Adds the options that choose the house rules to `command`, and returns it.
Command with_house_rules(Command command, GeneralaOptions& options) {
    return command.text("--rules", "KEY=VALUE,...", options.rules_text, "argument.rules")
        .flag("--doble", options.rules.doble, "argument.doble")
        .flag("--ace-straight", options.ace_straight, "argument.ace-straight");
}

/// Adds the options that say how to read a sheet to `command`, and returns it.
Command with_readings(Command command, GeneralaOptions& options) {
    return command.flag("--zeros-open", options.zeros_open, "argument.zeros-open")
        .flag("--zeros-scored", options.zeros_scored, "argument.zeros-scored")
        .text("--reading", "N,...", options.reading, "argument.reading")
        .exclusive("--zeros-open", "--zeros-scored");
}

/// Adds `generala`, and the commands under it.
void add_generala_commands(const Command& program) {
    const auto options = std::make_shared<GeneralaOptions>();
    // Even a command that has no use for the rules refuses wrong ones.
    const auto by_the_rules = [&options](int (*action)(const Invocation&, const GeneralaOptions&)) {
        return [options, action](const Invocation& call) {
            options->rules = rules_argument(call, *options);
            return action(call, *options);
        };
    };
    Command game = with_house_rules(program.add("generala", "command.generala"), *options);
    game.text("--players", "A,B", options->players, "argument.players")
        .level("--computer", options->computer, "argument.computer")
        .flag("--real-dice", options->real_dice, "argument.real-dice")
        .flag("--tutor", options->tutor, "argument.tutor")
        .flag("--resume", options->resume, "argument.resume")
        .runs(by_the_rules(generala_play));
    const auto add = [&](const std::string& name, const std::string& help) {
        return with_house_rules(game.add(name, help), *options).flag("--json", options->json, "argument.json");
    };
    add("score", "command.generala.score")
        .text("DICE", "", options->dice, "argument.DICE")
        .number("--roll", "1..3", options->roll, 1, generala::rolls_per_turn, "argument.roll")
        .runs(by_the_rules(generala_score));
    with_readings(add("sheet", "command.generala.sheet"), *options)
        .text("FILE", "", options->sheet, "argument.FILE")
        .runs(by_the_rules(generala_sheet));
    const auto take_aim = [options](const std::string& word) {
        if (word != "win" && word != "points") throw UsageError("advice.bad_aim", {{"value", printable(word, 40)}});
        options->aim = word == "win" ? Aim::win : Aim::points;
    };
    with_readings(add("advise", "command.generala.advise"), *options)
        .text("--sheet", "FILE", options->sheet, "argument.sheet")
        .text("--dice", "DICE", options->dice, "argument.dice")
        .number("--roll", "1..3", options->roll, 1, generala::rolls_per_turn, "argument.roll")
        .number("--player", "N", options->player, 1, generala::max_players, "argument.mover")
        .option("--aim", "win|points", take_aim, "argument.aim")
        .flag("--batch", options->batch, "argument.batch")
        .threads(options->threads)
        .exclusive("--batch", "--sheet")
        .exclusive("--batch", "--dice")
        .exclusive("--batch", "--roll")
        .exclusive("--batch", "--player")
        .exclusive("--batch", "--reading")
        .runs(by_the_rules(generala_advise));
    declare_generala_match(with_house_rules(game.add("match", "command.generala.match"), *options),
                           [options](const Invocation& call) { return rules_argument(call, *options); });
    add("standings", "command.generala.standings")
        .number("--top", "N", options->top, 1, 1'000'000, "argument.top")
        .runs(by_the_rules(generala_standings));
    add("solve", "command.generala.solve").threads(options->threads).runs(by_the_rules(generala_solve));
    add("review", "command.generala.review")
        .game(options->game)
        .threads(options->threads)
        .runs(by_the_rules(generala_review));
}

}  // namespace

GameKind generala_kind() { return {add_generala_commands}; }

}  // namespace sobremesa::cli
