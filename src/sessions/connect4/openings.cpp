// Looking a position up in past games and in the course.
#include "sessions/connect4/openings.hpp"

#include <map>

namespace sobremesa::sessions {
namespace {

/// The column by which a finished game went on from the position of `game`, as that shows it, if it did.
std::optional<int> column_played(const storage::Replay& game, const storage::Connect4Record& record) {
    const auto discs = static_cast<int>(game.moves.size());
    if (!record.is_over() || record.game.size != game.size || record.game.rival_began != game.rival_began ||
        std::ssize(record.game.moves) <= discs || record.given_moves > discs) {
        return std::nullopt;
    }
    storage::Replay start = record.game.first(discs);
    const int column = record.game.moves[discs];
    if (start.position() == game.position()) return column;
    const int last_column = game.size.columns - 1;
    for (int& each : start.moves) each = last_column - each;
    return start.position() == game.position() ? std::optional(last_column - column) : std::nullopt;
}

}  // namespace

Opening opening_of(const storage::Replay& game, std::span<const Connect4Entry> played, connect4::Defences& defences) {
    const connect4::Repertoire& course = connect4::Repertoire::built_in();
    Opening opening{game.size == connect4::course_board && course.foresees(game.moves, defences)};
    std::map<int, Branch> branches;
    if (opening.is_foreseen && !game.position().is_over()) {
        const bool is_pupils_turn = game.moves.size() % 2 == 0;
        for (const int column : is_pupils_turn ? course.move_after(game.moves).columns : defences.after(game.moves))
            branches[column].is_foreseen = true;
    }
    for (const auto& [id, record] : played) {
        const std::optional<int> column = column_played(game, record);
        if (!column) continue;
        Branch& branch = branches[*column];
        const storage::Outcome outcome = record.result().value().outcome;
        if (outcome == storage::Outcome::won) ++branch.won;
        if (outcome == storage::Outcome::drawn) ++branch.drawn;
        if (outcome == storage::Outcome::lost) ++branch.lost;
    }
    for (auto& [column, branch] : branches) {
        branch.column = column;
        opening.branches.push_back(branch);
    }
    return opening;
}

}  // namespace sobremesa::sessions
