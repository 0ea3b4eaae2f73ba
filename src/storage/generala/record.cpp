// The reader and the writer of a saved game of Generala. Its moves are short texts, replayed through the rules:
//
//     "roll 23334"   "keep 333"   "score 3"   "write F 30"   "join 22555 3" (dice first noted at a later roll)
#include "storage/generala/record.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "generala/rules/row_names.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::storage {
namespace {

using generala::Game;
using generala::Turn;

/// Adds the rolls and keeps of a turn, whose first `unseen_rolls` were not noted.
void add_rolling(std::vector<std::string>& moves, const Turn& turn, int unseen_rolls) {
    for (std::size_t index = 0; index < turn.rolls.size(); ++index) {
        const std::string dice = to_string(turn.rolls[index]);
        moves.push_back(index == 0 && unseen_rolls > 0 ? fmt::format("join {} {}", dice, unseen_rolls + 1)
                                                       : "roll " + dice);
        if (index < turn.keeps.size()) moves.push_back("keep " + to_string(turn.keeps[index]));
    }
}

/// The moves that lead to `game`.
std::vector<std::string> moves_of(const Game& game) {
    std::vector<std::string> moves;
    for (const Turn& turn : game.turns()) {
        add_rolling(moves, turn, 0);
        if (turn.rolls.empty()) {
            moves.push_back(fmt::format("write {} {}", label_of(turn.row), turn.points));
        } else if (!is_generala_real(turn.row, turn.points, game.sheet().rules())) {
            moves.push_back(fmt::format("score {}", label_of(turn.row)));
        }
    }
    add_rolling(moves, game.current(), game.unseen_rolls());
    if (game.phase() == generala::Phase::row && game.thrown().roll < generala::rolls_per_turn) {
        moves.push_back("keep " + to_string(game.thrown().dice));
    }
    return moves;
}

/// Plays one stored move. False if it is malformed or against the rules.
bool replay_move(Game& game, std::string_view move) {
    std::vector<std::string_view> words = split(move, " ");
    words.resize(3);
    const auto dice = generala::parse_dice(words[1]);
    const auto row = generala::row_named(fold_case(words[1]));
    const auto number = parse_natural(words[2]);
    if (words[0] == "roll") return dice && game.roll(*dice);
    if (words[0] == "keep") return dice && game.keep(*dice);
    if (words[0] == "score") return row && game.score(*row);
    if (words[0] == "write") return row && number && game.write(*row, *number);
    return words[0] == "join" && dice && number && game.join_turn({*dice, *number});
}

}  // namespace

void add_seat(std::vector<Seat>& seats, const Seat& seat) {
    const auto is_namesake = [&](const Seat& other) { return fold_case(other.name) == fold_case(seat.name); };
    if (!seat.name.empty() && std::ranges::any_of(seats, is_namesake)) {
        throw Failure("table.repeated_name", {{"name", seat.name}});
    }
    if (seats.size() == generala::max_players) throw Failure("table.player_count", {});
    seats.push_back(seat);
}

bool GeneralaRecord::has_no_decision() const {
    return !is_over() && game.turns().empty() && game.current().keeps.empty() && game.phase() != generala::Phase::row;
}

bool GeneralaRecord::is_unplayed() const {
    const auto first_person = std::ranges::find(table.seats, person, &Seat::level);
    const auto turns_begun = std::ssize(game.turns()) + (game.current().rolls.empty() ? 0 : 1);
    return !is_over() && turns_begun <= first_person - table.seats.begin();
}

std::vector<int> GeneralaRecord::winners() const {
    return resigned ? game.sheet().leaders(game.player()) : game.sheet().winners();
}

Path generala_folder(const DataDir& dir) { return dir.hidden() / "generala"; }

std::string to_text(const GeneralaRecord& record) {
    Json seats = Json::array();
    for (const Seat& seat : record.table.seats) seats.push_back({{"name", seat.name}, {"level", seat.level}});
    return to_stored_json({
        {"started", record.started},
        {"seats", seats},
        {"doble", record.table.rules.doble},
        {"ace_straight", record.table.rules.ace_straight},
        {"real_dice", record.table.real_dice},
        {"tutor", record.table.tutor},
        {"seed", record.seed},
        {"resigned", record.resigned},
        {"moves", moves_of(record.game)},
    });
}

GeneralaRecord read_generala_record(const ShelvedGame& saved) {
    GeneralaRecord record;
    read_stored_json(saved.file, saved.text, [&](const Json& fields) {
        TableSettings table{
            {}, {fields.at("doble"), fields.at("ace_straight")}, fields.at("real_dice"), fields.at("tutor")};
        for (const Json& seat : fields.at("seats")) {
            table.seats.push_back({seat.at("name"), natural(seat.at("level"))});
            if (table.seats.back().level != person && !is_level(table.seats.back().level)) return false;
        }
        const int players = static_cast<int>(table.seats.size());
        if (players < 2 || players > generala::max_players) return false;
        record = {fields.at("started"), table, natural<std::uint64_t>(fields.at("seed")), Game(table.rules, players),
                  fields.at("resigned")};
        return std::ranges::all_of(fields.at("moves").get<std::vector<std::string>>(),
                                   [&](const std::string& move) { return replay_move(record.game, move); });
    });
    return record;
}

}  // namespace sobremesa::storage
