// Generala at a table, with the program's dice or with real ones.
#include "server/game.hpp"
#include "sessions/generala/history.hpp"
#include "sessions/generala/session.hpp"
#include "views/generala/page.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::server {
namespace {

using generala::Phase;
using sessions::Step;

/// The moves are "roll", "keep", "score", "undo" and "resign", and with real dice "note", "write" and "correct".
class GeneralaGame final : public Game {
public:
    /// The saved game with this number.
    GeneralaGame(const storage::DataDir& dir, sessions::GeneralaAdviser& adviser, int number)
        : dir_(dir), adviser_(adviser), session_(dir, sessions::GeneralaHistory(dir).saved(number)) {}

    [[nodiscard]] std::vector<storage::Seat> seats() const override { return session_.record().table.seats; }

    [[nodiscard]] std::string text() const override { return to_text(session_.record()); }

    [[nodiscard]] bool is_unsaved() const override { return session_.is_unsaved(); }

    [[nodiscard]] Json view(const views::Catalogue& catalogue) const override {
        return views::game_page(session_.record(), catalogue);
    }

    [[nodiscard]] std::optional<int> seat_for(std::string_view action) const override {
        const bool is_on_pad =
            action == "undo" || action == "correct" || (session_.waits_for_person() && action != "resign");
        if (session_.record().table.real_dice && is_on_pad) return std::nullopt;
        return action == "undo" ? session_.who_would_undo() : game().player();
    }

    [[nodiscard]] std::optional<Thought> thought() const override {
        if (session_.record().is_over() || session_.seat().level == storage::person) return std::nullopt;
        const auto search = [session = session_, &adviser = adviser_](const std::stop_token& stop) {
            if (session.game().phase() == Phase::roll) return Json{{"action", "roll"}};
            const generala::Choice choice = session.computer_choice(adviser, stop);
            if (const auto* row = std::get_if<generala::Row>(&choice)) {
                return Json{{"action", "score"}, {"row", label_of(*row)}};
            }
            return Json{{"action", "keep"}, {"keep", to_string(std::get<generala::Dice>(choice))}};
        };
        const bool may_solve =
            session_.computer_needs_table() && game().phase() != Phase::roll && !adviser_.is_ready_for(game().sheet());
        return Thought{search, may_solve ? Thought::Length::solving : Thought::Length::quick};
    }

    void save_again() override { session_.save_again(); }

    void adopt(const storage::ShelvedGame& saved) override { session_ = {dir_, saved}; }

    Step play(const Fields& move) override {
        const std::string action = move.text("action");
        if (action == "roll") return roll(move);
        if (action == "keep") return session_.choose(move.dice("keep"));
        if (action == "score") return session_.choose(move.row("row"));
        if (action == "note") return note(move);
        if (action == "write") return session_.write(move.row("row"), move.number("points"));
        if (action == "correct") return correct(move);
        if (action == "undo") return session_.undo();
        if (action == "resign") return session_.resign();
        Fields::reject("action");
    }

    [[nodiscard]] Search advise(const Fields& question, const views::Catalogue& catalogue) override {
        if (session_.record().is_over() || game().phase() == Phase::roll) throw Failure("pad.hint_needs_dice", {});
        return [now = game(), question, &adviser = adviser_, &catalogue](const std::stop_token& stop) {
            const sessions::RankedOptions ranked = adviser.rank(now, stop);
            const generala::Dice dice = now.thrown().dice;
            if (!question.has("row") && !question.has("keep")) return views::options_page(ranked, dice, catalogue);
            const generala::Option& chosen = question.option(ranked);
            if (!ranked.is_serious_mistake(chosen.choice)) return Json{{"text", nullptr}};
            const Message warning =
                views::comparison("tutor.generala_warning", chosen, ranked.options.front(), dice, ranked.for_points);
            return Json{{"text", catalogue.text(views::spelled_out(warning))}};
        };
    }

    [[nodiscard]] Search explain(const views::Catalogue& catalogue) const override {
        return [record = session_.record(), &adviser = adviser_, &catalogue](const std::stop_token& stop) {
            return views::explanation_page(record.table.seats, explain_computers(record, adviser, stop), catalogue);
        };
    }

private:
    /// The sheet and the turn being played.
    [[nodiscard]] const generala::Game& game() const { return session_.game(); }

    /// Sets aside the dice in `keep`, if the turn has had a roll, and rolls the others.
    Step roll(const Fields& move) {
        return game().phase() == Phase::keep ? session_.reroll(move.dice("keep")) : session_.roll();
    }

    /// Notes real `dice`. With a `roll`, the turn's earlier rolls went unrecorded.
    Step note(const Fields& move) {
        if (!move.has("roll")) return session_.note_roll(move.dice("dice"));
        return session_.note_throw({move.dice("dice"), move.number("roll")});
    }

    /// Changes what `player` wrote in `row` to `points`, in the row `to`.
    Step correct(const Fields& move) {
        return session_.correct(move.number("player"), move.row("row"), move.row("to"), move.number("points"));
    }

    storage::DataDir dir_;
    sessions::GeneralaAdviser& adviser_;
    sessions::GeneralaSession session_;
};

}  // namespace

std::unique_ptr<Game> generala_game(const storage::DataDir& dir, sessions::GeneralaAdviser& adviser, int number) {
    return std::make_unique<GeneralaGame>(dir, adviser, number);
}

}  // namespace sobremesa::server
