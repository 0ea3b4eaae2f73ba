// A saved game of Conecta 4: its settings and its moves. X is the nick's owner, and O the rival.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "storage/connect4/last_game_file.hpp"
#include "storage/connect4/results_file.hpp"
#include "storage/game_shelf.hpp"
#include "storage/identity.hpp"
#include "storage/levels.hpp"

namespace sobremesa::storage {

/// Games against a lower level are practice.
inline constexpr int lowest_ranked_level = 3;
/// Games on a board with a shorter side leave the player's rating alone.
inline constexpr int shortest_rated_side = 6;
/// In place of a level, in the totals of practice: all the rivals that have a rating.
inline constexpr int rated_rivals = highest_level + 1;

/// Everything needed to resume, replay, review and count a game.
struct Connect4Record {
    std::string nick;
    std::string started;
    Replay game;
    int level = default_level;  ///< The rival's, or `person`.
    std::uint64_t seed = 0;     ///< What the computer's choices follow from.
    int given_moves = 0;        ///< How many of the moves were taken from another game.
    bool helped = false;        ///< A hint, an undo or the tutor was used.
    bool tutor = false;
    bool resigned = false;     ///< Somebody gave up: the player to move, unless it was `out_of_turn`.
    bool out_of_turn = false;  ///< It was the other player who gave up.
    Identity identity{};
    std::string rival{};  ///< The name of the person who plays O, if they gave one.
    /// The strength of a rival that has a rating in place of a level. `level` is then only the nearest.
    std::optional<int> rating{};
    bool adaptive = false;  ///< That rating was chosen to fit the player's.

    /// The board now.
    [[nodiscard]] connect4::Position position() const { return game.position(); }
    /// Whether it counts for the results and the ranking.
    [[nodiscard]] bool is_ranked() const {
        return level >= lowest_ranked_level && !rating && !game.rival_began && given_moves == 0 && !helped;
    }
    /// Whether it counts for the player's rating. On a small board, anybody could draw with the strongest rival.
    [[nodiscard]] bool moves_rating() const {
        return rating && given_moves == 0 && !helped &&
               std::min(game.size.columns, game.size.rows) >= shortest_rated_side;
    }
    /// Under which level its result is totalled, if it is practice.
    [[nodiscard]] int practice_level() const { return rating ? rated_rivals : level; }
    /// Whether it goes on, and no person has made a move in it: a table that was only opened.
    [[nodiscard]] bool is_unplayed() const;
    /// How it ended for X; nothing while it goes on.
    [[nodiscard]] std::optional<Result> result() const;
    /// Whether it has ended, on the board or by resignation.
    [[nodiscard]] bool is_over() const { return result().has_value(); }
    /// The index of a move of the player who lost, if one has: the move that they would have made next.
    [[nodiscard]] int losers_next_move() const { return static_cast<int>(game.moves.size()) + (out_of_turn ? 1 : 0); }

    bool operator==(const Connect4Record&) const = default;
};

/// Each move as a text, and then any resignation.
[[nodiscard]] std::vector<std::string> move_texts(const Connect4Record& record);

/// The record as the fields of its file.
[[nodiscard]] Json to_fields(const Connect4Record& record);

/// The record as the text of its file.
[[nodiscard]] std::string to_text(const Connect4Record& record);

/// The record in a saved game. Throws a Failure if it is damaged or from a later version.
[[nodiscard]] Connect4Record read_connect4_record(const ShelvedGame& saved);

}  // namespace sobremesa::storage
