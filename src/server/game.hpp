// What a table needs of the game that is played at it. Each game implements this over its session.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

#include "server/fields.hpp"
#include "server/work_queue.hpp"
#include "sessions/connect4/player.hpp"
#include "sessions/generala/adviser.hpp"
#include "storage/generala/record.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::server {

/// A search over a copy of the game, which can therefore run while the table goes on.
using Search = std::function<Json(const std::stop_token&)>;

/// The search for the computer's next move, which gives it in the form that `Game::play` takes.
struct Thought {
    /// How long it takes.
    enum class Length {
        quick,    ///< Milliseconds.
        deep,     ///< About a second.
        solving,  ///< It may have to solve Generala first.
    };

    Search search;
    Length length = Length::quick;
};

/// A game at a table. The table sees to it that one call runs at a time.
class Game {
public:
    Game() = default;
    virtual ~Game() = default;
    Game(const Game&) = delete;
    Game(Game&&) = delete;
    Game& operator=(const Game&) = delete;
    Game& operator=(Game&&) = delete;

    /// Who plays.
    [[nodiscard]] virtual std::vector<storage::Seat> seats() const = 0;
    /// The game as it is saved.
    [[nodiscard]] virtual std::string text() const = 0;
    /// Whether the last attempt to save it failed.
    [[nodiscard]] virtual bool is_unsaved() const = 0;
    /// The game as the page shows it.
    [[nodiscard]] virtual Json view(const views::Catalogue& catalogue) const = 0;
    /// The seat whose holder may do `action` now; nothing if anyone seated may.
    [[nodiscard]] virtual std::optional<int> seat_for(std::string_view action) const = 0;
    /// What the computer has to think about, if it is to move.
    [[nodiscard]] virtual std::optional<Thought> thought() const = 0;

    /// Takes the game as another copy of the program saved it.
    virtual void adopt(const storage::ShelvedGame& saved) = 0;
    /// Tries again to save whatever could not be saved.
    virtual void save_again() = 0;
    /// Makes a move.
    virtual sessions::Step play(const Fields& move) = 0;
    /// The search for a hint or, if `question` proposes a move, for the tutor's warning about it.
    [[nodiscard]] virtual Search advise(const Fields& question, const views::Catalogue& catalogue) = 0;
    /// The search for the tutor's `lines` on what the computer played last. With no tutor, there are none.
    [[nodiscard]] virtual Search explain(const views::Catalogue& catalogue) const = 0;
};

/// A saved game of Conecta 4. Level 5 shares its thinking time with the games that wait in `deep`.
[[nodiscard]] std::unique_ptr<Game> connect4_game(const sessions::Connect4Player& player, int number, WorkQueue& deep);

/// A saved game of Generala.
[[nodiscard]] std::unique_ptr<Game> generala_game(const storage::DataDir& dir, sessions::GeneralaAdviser& adviser,
                                                  int number);

}  // namespace sobremesa::server
