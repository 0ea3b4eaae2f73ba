// What a table needs of the game that is played at it. Each game implements this over its session.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

#include "service/call.hpp"
#include "service/table_name.hpp"
#include "sessions/saved_game.hpp"

namespace sobremesa::service {

/// One place at a table.
struct Seat {
    Message name;            ///< As it is shown.
    std::string nick;        ///< The name that a person gave; empty if they gave none.
    int level = 0;           ///< The computer's, or `storage::person`.
    bool is_guests = false;  ///< Its name is that of whoever sits in it, and goes when they do.
};

/// The kinds of move, by who may make them.
enum class Action {
    play,   ///< The holder of the seat that is to play.
    undo,   ///< The holder of the seat whose move it takes back.
    leave,  ///< Anyone seated, at any time, for a seat of their own: to resign, withdraw or return.
    amend,  ///< Anyone seated, at any time.
};

/// Who has to agree to a move before it is made.
struct Consent {
    std::vector<int> seats;  ///< Those that no other device holds are not asked.
    Message what;            ///< What the move does.
};

/// A move that has been read from a call or chosen by the computer.
struct Move {
    Action action = Action::play;
    /// Makes it, for a seat of the mover's. It may throw a Failure that gives the rules' reason to refuse it.
    std::function<sessions::Step(int seat)> make;
    /// If it is set, it says who has to agree. For an undo, `Game::undo` does.
    std::function<Consent(int seat)> consent{};
};

/// What an undo would do.
struct Undo {
    std::optional<int> owner;  ///< The seat whose move it takes back; nothing if anyone seated may.
    Consent consent;
};

/// The search for the computer's next move. It works on a copy of the game, and so can run while the table goes on.
struct Thought {
    std::function<Move(const std::stop_token&)> search;
    Lane lane = Lane::quick;
};

/// Something that has happened in a game.
struct News {
    Message text;
    std::vector<std::vector<int>> rolls{};  ///< The dice that led to it.
};

/// A game at a table. The table sees to it that one of these functions runs at a time.
class Game {
public:
    Game() = default;
    virtual ~Game() = default;
    Game(const Game&) = delete;
    Game(Game&&) = delete;
    Game& operator=(const Game&) = delete;
    Game& operator=(Game&&) = delete;

    /// Its table's name, spelled as its files spell it.
    [[nodiscard]] virtual TableName name() const = 0;
    /// When it began.
    [[nodiscard]] virtual std::string started() const = 0;
    /// Who plays.
    [[nodiscard]] virtual std::vector<Seat> seats() const = 0;
    /// The game as it is saved.
    [[nodiscard]] virtual std::string text() const = 0;
    /// The same without what cannot make a move stale, such as the count of its saves.
    [[nodiscard]] virtual std::string position() const = 0;
    /// The fields of its file.
    [[nodiscard]] virtual Json fields() const = 0;
    /// Whether it has ended.
    [[nodiscard]] virtual bool is_over() const = 0;
    /// The seats that have won it, once it has. None or several have if it is drawn.
    [[nodiscard]] virtual std::vector<int> winners() const = 0;
    /// Whether it was only opened.
    [[nodiscard]] virtual bool is_unplayed() const = 0;
    /// Whether the last attempt to save it failed.
    [[nodiscard]] virtual bool is_unsaved() const = 0;
    /// The game as the page shows it.
    [[nodiscard]] virtual Json view(const views::Catalogue& catalogue) const = 0;
    /// The sentence that says how it ended; null while it goes on.
    [[nodiscard]] virtual Json ending(const views::Catalogue& catalogue) const = 0;
    /// The seat that is to play.
    [[nodiscard]] virtual int player() const = 0;
    /// Whether anyone seated may play for that seat, as on a score pad.
    [[nodiscard]] virtual bool is_open_to_all() const { return false; }
    /// What an undo would do, if there is something to undo.
    [[nodiscard]] virtual std::optional<Undo> undo() const = 0;

    /// The move in the field `action` and those that go with it. Throws a Refusal if they make no sense.
    [[nodiscard]] virtual Move parse(const Fields& fields) = 0;
    /// What the computer has to think about, if it is to move.
    [[nodiscard]] virtual std::optional<Thought> thought() = 0;
    /// The search for a hint or, if the call proposes a move, for the tutor's warning about it.
    [[nodiscard]] virtual Search advise(const Call& call) = 0;
    /// The search for the tutor's `lines` on what the computer played last. With no tutor, there are none.
    [[nodiscard]] virtual Search explain(const Call& call) const = 0;

    /// Gives a seat with no name that of the guest who has taken it, if the game keeps its players' names.
    virtual void name_guest(int /*seat*/, const std::string& /*nick*/) {}
    /// Takes the stored game, if another copy of the program has changed it. Throws a Failure if it cannot be read,
    /// and a GameGone if it has been deleted.
    virtual void reload() = 0;
    /// Tries again to save whatever could not be saved.
    virtual void save_again() = 0;
    /// Throws a Failure if the game is one that nobody may delete.
    virtual void require_erasable() const {}
    /// Deletes the game, or throws a Failure that says why not.
    virtual void erase() = 0;

    // A shared game is the same for every device: an opening, and steps as texts. Each copy replays them on no shelf.

    /// The fields of its file before the first move, or else those of its rematch.
    [[nodiscard]] virtual Json opening(bool is_rematch) const = 0;
    /// The steps since the opening.
    [[nodiscard]] virtual std::vector<std::string> steps() const = 0;
    /// How a step travels.
    [[nodiscard]] virtual sessions::Travel travel_of(std::string_view step) const = 0;
    /// Makes a step, or the `undo_step`, for a seat. Returns false, and changes nothing, if the rules forbid it.
    [[nodiscard]] virtual bool replay(std::string_view step, int seat) = 0;
    /// What to tell of the latest step, if it is worth a line.
    [[nodiscard]] virtual std::optional<News> news() const = 0;
    /// The seats that a second try concerns.
    [[nodiscard]] virtual std::vector<int> concerned() const = 0;
    /// Who has to agree to a step other than an undo.
    [[nodiscard]] virtual Consent consent_to(std::string_view /*step*/) const { return {}; }
    /// Names the person at a seat that has no name. Throws a Failure if the name will not do.
    virtual void introduce(int seat, const std::string& name) = 0;
    /// Puts the finished game in the history of whoever has `seat`, unless it is there. Gives its name there, or
    /// nothing if they have deleted it.
    [[nodiscard]] virtual std::optional<TableName> file(const storage::Identity& identity, int seat,
                                                        bool had_hints) const = 0;
};

/// The part of a `Game` that is the same for every kind of session.
template <class Session>
class SessionGame : public Game {
public:
    /// The game in a session.
    explicit SessionGame(Session session) : session_(std::move(session)) {}

    [[nodiscard]] std::string started() const final { return session_.record().started; }
    [[nodiscard]] std::string text() const final { return session_.text(); }
    [[nodiscard]] Json fields() const final { return to_fields(session_.record()); }
    [[nodiscard]] bool is_over() const final { return session_.record().is_over(); }
    [[nodiscard]] bool is_unplayed() const final { return session_.record().is_unplayed(); }
    [[nodiscard]] bool is_unsaved() const final { return session_.is_unsaved(); }
    [[nodiscard]] Json ending(const views::Catalogue& catalogue) const final {
        return ending_page(session_.record(), catalogue);
    }
    void reload() final { session_.reload(); }
    void save_again() final { session_.save_again(); }
    void erase() final { session_.erase(); }
    [[nodiscard]] Json opening(bool is_rematch) const final {
        Json fields = session_.opening(is_rematch);
        fields.erase("seed");
        return fields;
    }
    [[nodiscard]] std::vector<std::string> steps() const final { return session_.steps(); }
    [[nodiscard]] sessions::Travel travel_of(std::string_view step) const final { return Session::travel_of(step); }
    [[nodiscard]] bool replay(std::string_view step, int seat) final { return session_.replay(step, seat); }
    void introduce(int seat, const std::string& name) final { session_.introduce(seat, name); }

protected:
    Session session_;  // NOLINT(readability-identifier-naming): it is private to each game's class.
};

}  // namespace sobremesa::service
