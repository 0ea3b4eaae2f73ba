// The moves, the hints and the computer's turns of Generala, in the form that a table takes.
#include "service/generala/game.hpp"

#include "service/generala/fields.hpp"
#include "service/hall.hpp"
#include "sessions/generala/history.hpp"
#include "sessions/generala/session.hpp"
#include "views/generala/page.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::service {
namespace {

using generala::Phase;
using sessions::Step;

/// The moves are "roll", "keep", "score", "undo" and "resign", and with real dice "note", "write" and "correct".
class GeneralaGame final : public Game {
public:
    /// The saved game with this number.
    GeneralaGame(const storage::DataDir& dir, sessions::GeneralaAdviser& adviser, int number)
        : dir_(dir), adviser_(adviser), session_(dir, sessions::GeneralaHistory(dir).saved(number)) {}

    [[nodiscard]] TableName name() const override { return {session_.id()}; }
    [[nodiscard]] Path folder() const override { return generala_folder(dir_); }
    [[nodiscard]] std::string started() const override { return session_.record().started; }
    [[nodiscard]] std::string text() const override { return to_text(session_.record()); }
    [[nodiscard]] bool is_over() const override { return session_.record().is_over(); }
    [[nodiscard]] bool is_unplayed() const override { return session_.record().is_unplayed(); }
    [[nodiscard]] bool is_unsaved() const override { return session_.is_unsaved(); }
    [[nodiscard]] int player() const override { return game().player(); }
    [[nodiscard]] bool is_open_to_all() const override { return has_real_dice() && session_.waits_for_person(); }

    [[nodiscard]] std::vector<Seat> seats() const override {
        const std::vector<storage::Seat>& stored = session_.record().table.seats;
        std::vector<Seat> listed;
        listed.reserve(stored.size());
        for (int seat = 0; seat < std::ssize(stored); ++seat) {
            listed.push_back({views::player_name(stored, seat), stored[seat].name, stored[seat].level});
        }
        return listed;
    }

    [[nodiscard]] Json view(const views::Catalogue& catalogue) const override {
        return views::game_page(session_.record(), catalogue);
    }

    [[nodiscard]] std::optional<Undo> undo() const override {
        const std::optional<int> owner = session_.who_would_undo();
        if (!owner) return std::nullopt;
        Undo planned{.owner = has_real_dice() ? std::nullopt : owner, .what = {"game.undone"}};
        if (player() != *owner && !game().current().rolls.empty()) planned.others = {player()};
        return planned;
    }

    [[nodiscard]] Move parse(const Fields& fields) override {
        const std::string action = fields.text("action");
        if (action == "roll") return game().phase() == Phase::keep ? reroll(dice_in(fields, "keep")) : roll();
        if (action == "keep") return choose(dice_in(fields, "keep"));
        if (action == "score") return choose(row_in(fields, "row"));
        if (action == "note") return note(dice_in(fields, "dice"), fields.optional_number("roll"));
        if (action == "write") return write(row_in(fields, "row"), fields.number("points"));
        if (action == "correct") return correct(fields);
        if (action == "undo") return {Action::undo, [this](int /*seat*/) { return session_.undo(); }};
        if (action == "resign") {
            return {Action::leave, [this](int seat) { return seat == player() ? session_.resign() : Step::refused; }};
        }
        Fields::reject("action");
    }

    [[nodiscard]] std::optional<Thought> thought() override {
        if (is_over() || session_.seat().level == storage::person) return std::nullopt;
        const auto search = [this, session = session_](const std::stop_token& stop) {
            return session.game().phase() == Phase::roll ? roll() : choose(session.computer_choice(adviser_, stop));
        };
        const bool may_solve =
            session_.computer_needs_table() && game().phase() != Phase::roll && !adviser_.is_ready_for(game().sheet());
        return Thought{search, may_solve ? Lane::solver : Lane::quick};
    }

    [[nodiscard]] Search advise(const Call& call) override {
        if (is_over() || game().phase() == Phase::roll) throw Failure("pad.hint_needs_dice", {});
        await_table(call);
        return [now = game(), &adviser = adviser_, &call] {
            const sessions::RankedOptions ranked = adviser.rank(now, call.visitor.gone);
            const generala::Dice dice = now.thrown().dice;
            const Fields& question = call.fields;
            if (!question.has("row") && !question.has("keep"))
                return views::options_page(ranked, dice, call.catalogue());
            const generala::Option& chosen = option_in(question, ranked);
            if (!ranked.is_serious_mistake(chosen.choice)) return Json{{"text", nullptr}};
            const Message warning =
                views::comparison("tutor.generala_warning", chosen, ranked.options.front(), dice, ranked.for_points);
            return Json{{"text", call.text(views::spelled_out(warning))}};
        };
    }

    [[nodiscard]] Search explain(const Call& call) const override {
        if (session_.record().table.tutor) await_table(call);
        return [record = session_.record(), &adviser = adviser_, &call] {
            const auto lines = explain_computers(record, adviser, call.visitor.gone);
            return views::explanation_page(record.table.seats, lines, call.catalogue());
        };
    }

    void reload() override { session_.reload(); }
    void save_again() override { session_.save_again(); }
    void erase() override { session_.erase(); }

private:
    /// The sheet and the turn being played.
    [[nodiscard]] const generala::Game& game() const { return session_.game(); }
    /// Whether people roll their own dice.
    [[nodiscard]] bool has_real_dice() const { return session_.record().table.real_dice; }

    /// Moves a call for advice to the solver's lane, if a table has yet to be read or solved for it.
    void await_table(const Call& call) const {
        if (!sessions::plays_for_points(game().sheet()) && !adviser_.is_ready_for(game().sheet()))
            call.move_to_solver();
    }

    /// The move that rolls the dice that are not kept.
    [[nodiscard]] Move roll() {
        return {Action::play, [this](int /*seat*/) { return session_.roll(); }};
    }
    /// The one that sets aside some dice, and rolls the others.
    [[nodiscard]] Move reroll(const generala::Dice& kept) {
        return {Action::play, [this, kept](int /*seat*/) { return session_.reroll(kept); }};
    }
    /// The one that keeps dice, or scores a row.
    [[nodiscard]] Move choose(const generala::Choice& choice) {
        return {Action::play, [this, choice](int /*seat*/) { return session_.choose(choice); }};
    }
    /// The one that notes real dice. With the `number` of their roll, the turn's earlier rolls went unrecorded.
    [[nodiscard]] Move note(const generala::Dice& dice, std::optional<int> number) {
        return {Action::play, [this, dice, number](int /*seat*/) {
                    return number ? session_.note_throw({dice, *number}) : session_.note_roll(dice);
                }};
    }
    /// The one that ends a turn of real dice with just its row and points.
    [[nodiscard]] Move write(generala::Row row, int points) {
        return {Action::play, [this, row, points](int /*seat*/) { return session_.write(row, points); }};
    }
    /// The one that changes what `player` wrote in `row` to `points`, in the row `to`.
    [[nodiscard]] Move correct(const Fields& fields) {
        return {Action::amend,
                [this, whose = fields.number("player"), row = row_in(fields, "row"), to = row_in(fields, "to"),
                 points = fields.number("points")](int /*seat*/) { return session_.correct(whose, row, to, points); }};
    }

    storage::DataDir dir_;
    sessions::GeneralaAdviser& adviser_;
    sessions::GeneralaSession session_;
};

}  // namespace

std::unique_ptr<Game> generala_game(Hall& hall, int number) {
    return std::make_unique<GeneralaGame>(hall.dir(), hall.adviser(), number);
}

}  // namespace sobremesa::service
