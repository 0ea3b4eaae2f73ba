// A game's course is its moves.
#include "arena/connect4/kept_game.hpp"

#include "connect4/rules/notation.hpp"

namespace sobremesa::arena {

MatchFormat format_of(const Settings& settings) {
    const auto settle = [size = settings.conditions.size](KeptGame& game) {
        const auto moves = connect4::parse_moves(game.course);
        if (!moves || find_illegal_move(size, *moves)) return false;
        const connect4::Position end(size, *moves);
        game.winner = end.is_over() ? end.winner() : 1 - end.player_to_move();
        return end.is_over() != game.forfeit.has_value();
    };
    return {{{"size", to_string(settings.conditions.size)},
             {"time", settings.conditions.timing.time.count()},
             {"opening", settings.opening_discs},
             {"seed", settings.seed},
             {"protocol", name_of(settings.conditions.protocol)}},
            {{"protocol", name_of(Protocol::moves)}},
            settle};
}

KeptGame kept_form(const Game& game) { return {static_cast<const Outcome&>(game), connect4::to_string(game.moves)}; }

std::vector<Game> connect4_games(std::span<const KeptGame> kept) {
    std::vector<Game> games;
    for (const KeptGame& game : kept)
        games.push_back({static_cast<const Outcome&>(game), connect4::parse_moves(game.course).value()});
    return games;
}

}  // namespace sobremesa::arena
