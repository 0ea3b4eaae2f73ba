// The players, and the referee.
#include "games.hpp"

#include <cmath>
#include <memory>

#include "base/levels.hpp"
#include "connect4/engine/casual.hpp"
#include "connect4/engine/master.hpp"
#include "connect4/engine/scale.hpp"

namespace sobremesa::connect4::rival_bench {

Mover rated(int rating) {
    return [rating](const Position& position, Random& random) { return rated_move(position, rating, random); };
}

Mover at_level(int level, Size size) {
    if (level == highest_level) {
        return [searchers = std::make_shared<engine::Searchers>(size, 1, true)](const Position& position, Random&) {
            return master_move(*searchers, position, {.nodes = 60'000});
        };
    }
    return [level](const Position& position, Random& random) {
        const std::vector<int> columns = position.open_columns();
        return level == 0 ? columns[random.below(static_cast<int>(columns.size()))]
                          : engine::casual_move(position, level, random);
    };
}

int halves_from(Position position, const Mover& first, const Mover& second, Random& random) {
    const int player = position.player_to_move();
    while (!position.is_over())
        position = position.after((position.player_to_move() == player ? first : second)(position, random));
    return position.winner() ? 2 * static_cast<int>(position.winner() == player) : 1;
}

MatchScore match_score(Size size, const Mover& player, const Mover& rival, int pairs, Random& random) {
    double sum = 0;
    double sum_of_squares = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        Position opening(size);
        while (opening.discs() < 3) opening = opening.after(random.below(size.columns));
        const int as_first = halves_from(opening, player, rival, random);
        const double score = (as_first + 2 - halves_from(opening, rival, player, random)) / 4.0;
        sum += score;
        sum_of_squares += score * score;
    }
    const double mean = sum / pairs;
    return {mean, 1.96 * std::sqrt(std::max(0.0, sum_of_squares / pairs - mean * mean) / pairs)};
}

}  // namespace sobremesa::connect4::rival_bench
