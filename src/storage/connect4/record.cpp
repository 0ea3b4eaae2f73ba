// The reader and the writer of a saved game of Conecta 4.
#include "storage/connect4/record.hpp"

#include <fmt/format.h>

#include "connect4/rules/notation.hpp"
#include "storage/rated_games.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::storage {

bool Connect4Record::is_unplayed() const {
    const bool computer_opens = level != person && !game.is_own_move(given_moves);
    return std::ssize(game.moves) <= given_moves + (computer_opens ? 1 : 0) && !result();
}

std::optional<Result> Connect4Record::result() const {
    const connect4::Position end = position();
    const int own_discs = (end.discs() + (game.rival_began ? 0 : 1)) / 2;
    if (resigned || end.winner()) {
        return Result{game.is_own_move(losers_next_move()) ? Outcome::lost : Outcome::won, own_discs};
    }
    if (end.is_over()) return Result{Outcome::drawn, own_discs};
    return std::nullopt;
}

std::vector<std::string> move_texts(const Connect4Record& record) {
    std::vector<std::string> texts;
    texts.reserve(record.game.moves.size() + 1);
    for (const int column : record.game.moves) texts.push_back(std::to_string(column));
    if (record.resigned) texts.emplace_back(record.out_of_turn ? "resign out of turn" : "resign");
    return texts;
}

Json to_fields(const Connect4Record& record) {
    Json fields = object_of(
        {
            {"nick", record.nick},
            {"started", record.started},
            {"size", to_string(record.game.size)},
            {"rival_began", record.game.rival_began},
            {"level", record.level},
            {"seed", record.seed},
            {"given_moves", record.given_moves},
            {"helped", record.helped},
            {"tutor", record.tutor},
            {"resigned", record.resigned},
            {"moves", connect4::to_string(record.game.moves)},
        },
        identity_fields(record.identity));
    if (record.out_of_turn) fields["out_of_turn"] = true;
    if (!record.rival.empty()) fields["rival"] = record.rival;
    if (record.rating) fields["rating"] = *record.rating;
    if (record.adaptive) fields["adaptive"] = true;
    return fields;
}

std::string to_text(const Connect4Record& record) { return to_stored_json(to_fields(record)); }

Connect4Record read_connect4_record(const ShelvedGame& saved) {
    Connect4Record record;
    const auto read = [&](const Json& fields) {
        const auto size = connect4::parse_size(fields.at("size").get<std::string>());
        const auto moves = connect4::parse_moves(fields.at("moves").get<std::string>());
        if (!size || !moves || find_illegal_move(*size, *moves)) return false;
        record = {
            .nick = fields.at("nick"),
            .started = fields.at("started"),
            .game = {*size, fields.at("rival_began"), *moves},
            .level = natural(fields.at("level")),
            .seed = natural<std::uint64_t>(fields.at("seed")),
            .given_moves = natural(fields.at("given_moves")),
            .helped = fields.at("helped"),
            .tutor = fields.at("tutor"),
            .resigned = fields.at("resigned"),
            .out_of_turn = fields.value("out_of_turn", false),
            .rival = fields.value("rival", ""),
            .adaptive = fields.value("adaptive", false),
        };
        if (fields.contains("rating"))
            record.rating = static_cast<int>(natural_up_to(highest_stored_rating, fields.at("rating")));
        if (record.rating ? record.level == person : record.adaptive) return false;
        const std::string origin = fields.contains("id")
                                       ? ""
                                       : fmt::format("{} {} {} {} {}", record.started, record.seed, to_string(*size),
                                                     record.level, record.game.rival_began);
        record.identity = identity_in(fields, origin, record.is_over());
        const bool given_moves_fit = record.given_moves <= std::ssize(*moves);
        return given_moves_fit && is_player(record.level) &&
               (!record.out_of_turn || (record.resigned && !record.position().is_over()));
    };
    read_stored_json(saved.file, saved.text, read);
    return record;
}

}  // namespace sobremesa::storage
