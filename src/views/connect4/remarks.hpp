// What the coach says during a game of Conecta 4 or an exercise: a sentence, and something to see on the board.
#pragma once

#include "views/connect4/reasons.hpp"

namespace sobremesa::views {

/// A line of play and some cells, to be shown on the board of a game.
struct Diagram {
    storage::Replay game;  ///< Before the line.
    connect4::Moves line;
    std::vector<connect4::Cell> cells;  ///< To be marked after it.

    /// The game after the line.
    [[nodiscard]] storage::Replay played() const { return sessions::continued(game, line); }
};

/// The diagram of an idea, if there is one, that starts from `game`.
[[nodiscard]] std::optional<Diagram> diagram_of(const storage::Replay& game, const std::optional<connect4::Idea>& idea);

/// A sentence, and its diagram if it has one.
struct Remark {
    Message text;
    std::optional<Diagram> diagram;
};

/// A hint.
[[nodiscard]] Remark hint_remark(const sessions::Connect4Advice& advice);

/// The tutor's warning.
[[nodiscard]] Remark warning_remark(const sessions::Connect4Advice& advice);

/// The tutor's comment on the computer's move.
[[nodiscard]] Remark comment_remark(const sessions::Connect4Advice& advice);

}  // namespace sobremesa::views
