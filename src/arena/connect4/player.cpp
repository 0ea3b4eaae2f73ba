// Our own players, and programs put to the test.
#include "arena/connect4/player.hpp"

#include <algorithm>
#include <memory>

#include "arena/rehearsal.hpp"
#include "base/levels.hpp"
#include "connect4/engine/casual.hpp"
#include "connect4/engine/master.hpp"
#include "connect4/engine/scale.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::arena {
namespace {

using connect4::Moves;
using connect4::Position;
using ColumnOrForfeit = std::variant<int, Forfeit>;

/// Level 5 counts nodes in place of time, about as many as a core visits, so that a seed repeats its games too.
constexpr std::uint64_t nodes_per_millisecond = 3000;

/// What a program is told of the match.
Variables variables_for(const Conditions& conditions) { return {{"SOBREMESA_SIZE", to_string(conditions.size)}}; }

/// A game that goes on, with up to so many discs, which fill the columns in the order of their `rank`.
Moves filled_by(connect4::Size size, int discs, const std::function<int(int column)>& rank) {
    Moves moves;
    for (Position position(size); std::ssize(moves) < discs; position = position.after(moves.back())) {
        std::vector<int> columns = position.open_columns();
        std::erase_if(columns, [&](int column) { return position.after(column).is_over(); });
        if (columns.empty()) break;
        moves.push_back(std::ranges::min(columns, {}, rank));
    }
    return moves;
}

/// The first questions of a rehearsal: after three discs, after two, and on an empty board.
Audition audition_for(const Conditions& conditions, Protocol protocol) {
    Audition audition{variables_for(conditions)};
    for (const int discs : {3, 2, 0}) {
        Random random(1);
        const Moves moves = filled_by(conditions.size, discs, [&](int /*column*/) { return random.below(100); });
        audition.questions.push_back(column_question(conditions.size, protocol, moves));
    }
    return audition;
}

}  // namespace

Player make_player(const Entrant& entrant, const Conditions& conditions, std::uint64_t seed) {
    const connect4::Size size = conditions.size;
    if (entrant.program) {
        return
            [conditions, talk = std::make_shared<Conversation>(*entrant.program, conditions.timing,
                                                               variables_for(conditions), seed)](const Moves& moves) {
                const Answer answer = talk->ask(column_question(conditions.size, conditions.protocol, moves));
                const auto* const forfeit = std::get_if<Forfeit>(&answer);
                return forfeit != nullptr ? ColumnOrForfeit(*forfeit) : std::stoi(std::get<std::string>(answer));
            };
    }
    if (entrant.rating) {
        return [size, rating = *entrant.rating, random = Random(seed)](const Moves& moves) mutable {
            return ColumnOrForfeit(rated_move(Position(size, moves), rating, random));
        };
    }
    if (entrant.level == highest_level) {
        const connect4::Limits limits{.nodes = nodes_per_millisecond *
                                               static_cast<std::uint64_t>(conditions.timing.time.count())};
        return [size, limits,
                searchers = std::make_shared<connect4::engine::Searchers>(size, 1, true)](const Moves& moves) {
            return ColumnOrForfeit(master_move(*searchers, Position(size, moves), limits));
        };
    }
    return [size, level = entrant.level, random = Random(seed)](const Moves& moves) mutable {
        const Position position(size, moves);
        if (level != random_level) return ColumnOrForfeit(connect4::engine::casual_move(position, level, random));
        const std::vector<int> columns = position.open_columns();
        return ColumnOrForfeit(columns[random.below(static_cast<int>(columns.size()))]);
    };
}

void rehearse_connect4(Program& program, const Conditions& conditions) {
    rehearse(program, conditions.timing, audition_for(conditions, conditions.protocol));
    if (!program.trouble || program.trouble->cause == Forfeit::Cause::memory) return;
    const Protocol other = conditions.protocol == Protocol::board ? Protocol::moves : Protocol::board;
    Program second_try = program;
    Timing brief = conditions.timing;
    brief.startup /= 3;
    rehearse(second_try, brief, audition_for(conditions, other));
    if (!second_try.trouble)
        program.trouble->reason = {other == Protocol::board ? "forfeit.reads_board" : "forfeit.reads_moves"};
}

std::optional<Forfeit> check_connect4(const Entrant& entrant, const Conditions& conditions) {
    constexpr int turns_from_each_start = 3;
    const connect4::Size size = conditions.size;
    const auto from_the_centre = [&](int column) { return std::abs(2 * column + 1 - size.columns); };
    const int late = size.cells() - 2 * size.rows;
    for (Moves moves : {Moves(), filled_by(size, 1, from_the_centre), filled_by(size, late, from_the_centre),
                        filled_by(size, late, std::identity()), filled_by(size, late, std::negate())}) {
        const std::array players{make_player(entrant, conditions, 1),
                                 make_player(built_in(random_level), conditions, 1)};
        for (int turn = 0; turn < 2 * turns_from_each_start && !Position(size, moves).is_over(); ++turn) {
            const ColumnOrForfeit answer = players[turn % 2](moves);
            if (const auto* const forfeit = std::get_if<Forfeit>(&answer)) return *forfeit;
            moves.push_back(std::get<int>(answer));
        }
    }
    return std::nullopt;
}

}  // namespace sobremesa::arena
