// Rolls until the player scores.
#include "generala/solver/play.hpp"

namespace sobremesa::generala {

Dice roll_rest(Dice kept, Random& random) {
    for (int die = kept.size(); die < dice_count; ++die) kept.add(1 + random.below(face_count));
    return kept;
}

Turn play_turn(Sheet& sheet, Random& dice, const Decide& decide) {
    Turn turn{.player = sheet.player_to_move()};
    Throw thrown{{}, 0};
    Choice choice = Dice();
    while (const Dice* kept = std::get_if<Dice>(&choice)) {
        if (thrown.roll > 0) turn.keeps.push_back(*kept);
        thrown = {roll_rest(*kept, dice), thrown.roll + 1};
        turn.rolls.push_back(thrown.dice);
        choice = sheet.wins_at_once(turn.player, thrown) ? Row::generala : decide(thrown);
    }
    turn.row = std::get<Row>(choice);
    turn.points = sheet.points_for(turn.player, thrown, turn.row);
    sheet.set(turn.player, turn.row, turn.points);
    return turn;
}

}  // namespace sobremesa::generala
