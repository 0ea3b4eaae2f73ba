// The reader and the writer of a saved game of Generala, whose moves are replayed through the rules.
#include "storage/generala/record.hpp"

#include <numeric>
#include <stdexcept>

#include <fmt/format.h>

#include "base/text.hpp"
#include "generala/rules/rule_text.hpp"
#include "storage/generala/move_list.hpp"
#include "storage/generala/move_text.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::storage {
namespace {

using generala::GameLog;
using generala::Move;

/// The game that the `texts` of its moves reach, if they are legal and leave it with this many players.
std::optional<GameLog> replay_texts(std::span<const std::string_view> texts, const generala::Rules& rules,
                                    int players) {
    std::vector<Move> moves;
    moves.reserve(texts.size());
    for (const std::string_view text : texts) {
        const auto move = parse_move(text);
        if (!move) return std::nullopt;
        moves.push_back(*move);
        if (std::holds_alternative<generala::moves::Join>(*move)) --players;
    }
    if (players < 2) return std::nullopt;
    GameLog log(rules, players);
    if (!std::ranges::all_of(moves, [&](const Move& move) { return log.play(move); })) return std::nullopt;
    return log;
}

/// The texts in a list, which they borrow.
std::vector<std::string_view> texts_in(const Json& list) {
    std::vector<std::string_view> texts;
    for (const Json& text : list.get_ref<const Json::array_t&>())
        texts.emplace_back(text.get_ref<const std::string&>());
    return texts;
}

/// The game in the fields of version 1, if they make sense. Its `moves` give each turn as it stands, and a game with
/// corrections has its `log` too.
std::optional<GameLog> version_1_game(const Json& fields, std::span<const std::string_view> moves, int players) {
    using enum generala::Straight;
    const generala::Rules rules{fields.at("doble"), fields.at("ace_straight").get<bool>() ? ace : plain};
    auto log = replay_texts(moves, rules, players);
    if (!log) return std::nullopt;
    if (fields.at("resigned")) log->play(generala::moves::Resign{log->game().player()});
    const auto corrected =
        fields.contains("log") ? replay_texts(texts_in(fields.at("log")), rules, players) : std::nullopt;
    return corrected && corrected->game() == log->game() ? corrected : log;
}

/// The fields of a record's file, but for its moves.
Json settings_fields(const GeneralaRecord& record) {
    const TableSettings& table = record.table;
    Json seats = Json::array();
    for (const Seat& seat : table.seats) seats.push_back({{"name", seat.name}, {"level", seat.level}});
    Json fields = object_of({{"started", record.started},
                             {"seats", std::move(seats)},
                             {"rules", to_string(table.rules)},
                             {"real_dice", table.real_dice},
                             {"tutor", table.tutor},
                             {"seed", record.seed}},
                            identity_fields(record.identity));
    if (record.first_column > 0) fields["first_column"] = record.first_column;
    if (record.helped) fields["helped"] = true;
    if (record.from_sheet) fields["from_sheet"] = true;
    return fields;
}

/// The record with the settings in some `fields` and these `moves`, if they make sense.
std::optional<GeneralaRecord> generala_record_in(const Json& fields, std::span<const std::string_view> moves) {
    std::vector<Seat> seats;
    for (const Json& seat : fields.at("seats")) {
        seats.push_back({seat.at("name"), natural(seat.at("level"))});
        if (!is_player(seats.back().level)) return std::nullopt;
    }
    const int players = static_cast<int>(seats.size());
    if (players > generala::max_players) return std::nullopt;
    auto log = natural(fields.at("version")) == 1 ? version_1_game(fields, moves, players)
                                                  : replay_texts(moves, stored_rules(fields.at("rules")), players);
    if (!log) return std::nullopt;
    const generala::Rules rules = log->game().sheet().rules();
    GeneralaRecord record{fields.at("started"),
                          {std::move(seats), rules, fields.at("real_dice"), fields.at("tutor")},
                          natural<std::uint64_t>(fields.at("seed")),
                          std::move(*log),
                          natural(fields.value("first_column", Json(0))),
                          fields.value("helped", false),
                          fields.value("from_sheet", false)};
    if (record.first_column >= record.log.founders()) return std::nullopt;
    std::string origin;
    if (!fields.contains("id")) {
        // Any other seat may have been given its name later, by a guest.
        origin = fmt::format("{} {} {} {} {}", record.started, record.seed, record.log.founders(), to_string(rules),
                             record.table.seats.front().name);
        // An earlier format did not mark a finished sheet, but with the program's dice nothing else ends with no roll.
        const auto has_roll = [](const generala::Turn& turn) { return !turn.rolls.empty(); };
        const bool is_written =
            record.game().sheet().is_finished() && std::ranges::none_of(record.game().turns(), has_roll);
        record.from_sheet = record.from_sheet || (is_written && !record.table.real_dice);
    }
    record.identity = identity_in(fields, origin, record.is_over());
    return record;
}

}  // namespace

bool has_name(const std::vector<Seat>& seats, std::string_view name) {
    return std::ranges::any_of(seats, [&](const Seat& seat) { return fold_case(seat.name) == fold_case(name); });
}

std::optional<std::string> respell(std::vector<Seat>& seats, const Names& names) {
    std::optional<std::string> repeated;
    for (Seat& seat : seats) {
        if (names.is_empty() || seat.name.empty()) continue;
        const std::string name = names.current(seat.name);
        if (fold_case(name) != fold_case(seat.name) && has_name(seats, name)) {
            repeated = name;
        } else {
            seat.name = name;
        }
    }
    return repeated;
}

void add_seat(std::vector<Seat>& seats, const Seat& seat) {
    if (!seat.name.empty() && has_name(seats, seat.name)) {
        throw Failure("table.repeated_name", {{"name", seat.name}});
    }
    if (seats.size() == generala::max_players) throw Failure("table.player_count", {});
    seats.push_back(seat);
}

bool GeneralaRecord::has_computer() const {
    return std::ranges::any_of(table.seats, [](const Seat& seat) { return seat.level != person; });
}

bool GeneralaRecord::has_no_decision() const {
    return !is_over() && game().is_regular() && game().turns().empty() && game().current().keeps.empty() &&
           game().phase() != generala::Phase::row;
}

bool GeneralaRecord::is_unplayed() const {
    const auto first_person = std::ranges::find(table.seats, person, &Seat::level);
    const auto turns_begun = std::ssize(game().turns()) + (game().current().rolls.empty() ? 0 : 1);
    return !is_over() && game().is_regular() && turns_begun <= first_person - table.seats.begin();
}

std::vector<int> GeneralaRecord::listed_seats() const {
    std::vector<int> seats(game().sheet().players());
    std::iota(seats.begin(), seats.end(), 0);
    const auto founders_end = seats.begin() + log.founders();
    std::rotate(seats.begin(), founders_end - first_column, founders_end);
    return seats;
}

Path generala_folder(const DataDir& dir) { return dir.hidden() / "generala"; }

generala::Rules stored_rules(const Json& text) {
    try {
        return generala::parse_rules(text.get<std::string>());
    } catch (const Failure&) {
        throw std::range_error("not house rules");
    }
}

std::vector<std::string> move_texts(const GeneralaRecord& record) {
    std::vector<std::string> texts;
    texts.reserve(record.log.entries().size());
    for (const generala::LoggedMove& entry : record.log.entries()) texts.push_back(move_text(entry.move));
    return texts;
}

Json to_fields(const GeneralaRecord& record) {
    return object_of({{"moves", move_texts(record)}}, settings_fields(record));
}

std::string to_text(const GeneralaRecord& record) {
    return with_moves(to_stored_json(settings_fields(record)), move_texts(record));
}

GeneralaRecord read_generala_record(const ShelvedGame& saved) {
    std::optional<GeneralaRecord> record;
    const std::optional<PartedGame> parted = part_moves(saved.text);
    read_stored_json(saved.file, parted ? parted->settings : saved.text, [&](const Json& fields) {
        record = parted ? generala_record_in(fields, parted->moves)
                        : generala_record_in(fields, texts_in(fields.at("moves")));
        return record.has_value();
    });
    return std::move(record).value();
}

}  // namespace sobremesa::storage
