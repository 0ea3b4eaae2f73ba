// The reader and the writer of a saved game of Generala, whose moves are replayed through the rules.
//
// Version 1 holds up to six players who take their turns in order, two of the house rules, and a resignation by the
// player to move. Version 2 holds any game.
#include "storage/generala/record.hpp"

#include <numeric>
#include <stdexcept>

#include "base/text.hpp"
#include "generala/rules/rule_text.hpp"
#include "storage/generala/move_text.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::storage {
namespace {

using generala::GameLog;
using generala::LoggedMove;
using generala::Move;

constexpr unsigned newest_generala_version = 2;

/// Whether version 1 can hold the game.
bool fits_version_1(const generala::Game& game) {
    constexpr int most_players = 6;
    return fits_two_flags(game.sheet().rules()) && game.sheet().players() <= most_players && game.is_regular() &&
           game.resigner().value_or(game.player()) == game.player();
}

/// The moves of a log, as texts.
Json texts_of(const GameLog& log) {
    Json texts = Json::array();
    for (const LoggedMove& entry : log.entries()) texts.push_back(move_text(entry.move));
    return texts;
}

/// Adds the fields of version 1 that tell the game. Its `moves` give each turn as it stands, so a game with
/// corrections keeps its `log` too, from which they can be undone.
void add_version_1_moves(Json& fields, const GameLog& log) {
    fields["resigned"] = log.game().resigner().has_value();
    Json& texts = fields["moves"] = Json::array();
    for (const Move& move : plain_moves(log.game())) texts.push_back(move_text(move));
    const auto corrects = [](const LoggedMove& entry) {
        return std::holds_alternative<generala::moves::Correct>(entry.move);
    };
    if (std::ranges::any_of(log.entries(), corrects)) fields["log"] = texts_of(log);
}

/// The game that the `texts` of its moves reach, if they are legal and leave it with this many players.
std::optional<GameLog> replay_texts(const Json& texts, const generala::Rules& rules, int players) {
    std::vector<Move> moves;
    for (const std::string& text : texts.get<std::vector<std::string>>()) {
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

/// The game in the fields of version 1, if they make sense.
std::optional<GameLog> version_1_game(const Json& fields, int players) {
    const generala::Rules rules{fields.at("doble"), fields.at("ace_straight")};
    auto log = replay_texts(fields.at("moves"), rules, players);
    if (!log) return std::nullopt;
    if (fields.at("resigned")) log->play(generala::moves::Resign{log->game().player()});
    const auto corrected = fields.contains("log") ? replay_texts(fields.at("log"), rules, players) : std::nullopt;
    return corrected && corrected->game() == log->game() ? corrected : log;
}

}  // namespace

bool has_name(const std::vector<Seat>& seats, std::string_view name) {
    return std::ranges::any_of(seats, [&](const Seat& seat) { return fold_case(seat.name) == fold_case(name); });
}

void add_seat(std::vector<Seat>& seats, const Seat& seat) {
    if (!seat.name.empty() && has_name(seats, seat.name)) {
        throw Failure("table.repeated_name", {{"name", seat.name}});
    }
    if (seats.size() == generala::max_players) throw Failure("table.player_count", {});
    seats.push_back(seat);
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

std::string to_text(const GeneralaRecord& record) {
    const TableSettings& table = record.table;
    const bool is_version_1 = fits_version_1(record.game());
    Json fields{{"started", record.started}, {"seats", Json::array()}};
    for (const Seat& seat : table.seats) fields["seats"].push_back({{"name", seat.name}, {"level", seat.level}});
    fields.update(is_version_1 ? Json{{"doble", table.rules.doble}, {"ace_straight", table.rules.ace_straight}}
                               : Json{{"rules", to_string(table.rules)}});
    fields.update(Json{{"real_dice", table.real_dice}, {"tutor", table.tutor}, {"seed", record.seed}});
    if (record.first_column > 0) fields["first_column"] = record.first_column;
    if (is_version_1) {
        add_version_1_moves(fields, record.log);
    } else {
        fields["moves"] = texts_of(record.log);
    }
    return to_stored_json(fields, is_version_1 ? 1 : 2);
}

GeneralaRecord read_generala_record(const ShelvedGame& saved) {
    GeneralaRecord record;
    const auto read = [&](const Json& fields) {
        std::vector<Seat> seats;
        for (const Json& seat : fields.at("seats")) {
            seats.push_back({seat.at("name"), natural(seat.at("level"))});
            if (!is_player(seats.back().level)) return false;
        }
        const int players = static_cast<int>(seats.size());
        if (players > generala::max_players) return false;
        const auto log = natural(fields.at("version")) == 1
                             ? version_1_game(fields, players)
                             : replay_texts(fields.at("moves"), stored_rules(fields.at("rules")), players);
        if (!log) return false;
        record = {fields.at("started"),
                  {seats, log->game().sheet().rules(), fields.at("real_dice"), fields.at("tutor")},
                  natural<std::uint64_t>(fields.at("seed")),
                  *log,
                  natural(fields.value("first_column", Json(0)))};
        return record.first_column < log->founders();
    };
    read_stored_json(saved.file, saved.text, read, newest_generala_version);
    return record;
}

}  // namespace sobremesa::storage
