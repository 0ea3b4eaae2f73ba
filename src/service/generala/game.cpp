// The moves, the hints and the computer's turns of Generala, in the form that a table takes.
#include "service/generala/fields.hpp"
#include "service/generala/parts.hpp"
#include "service/hall.hpp"
#include "sessions/generala/refusal.hpp"
#include "sessions/generala/session.hpp"
#include "storage/generala/move_text.hpp"
#include "views/generala/page.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::service {
namespace {

namespace moves = generala::moves;
using generala::Phase;
using sessions::GeneralaAction;
using sessions::is_one_of;

/// The action for the seat that the table gives, if it is one by which a player leaves or comes back.
GeneralaAction for_seat(const GeneralaAction& action, int seat) {
    if (is_one_of<moves::Withdraw>(action)) return moves::Withdraw{seat};
    if (is_one_of<moves::Return>(action)) return moves::Return{seat};
    return is_one_of<moves::Resign>(action) ? moves::Resign{seat} : action;
}

/// A game's session, behind the functions that a table calls.
class GeneralaGame final : public SessionGame<sessions::GeneralaSession> {
public:
    /// The game in a session.
    GeneralaGame(sessions::GeneralaSession session, sessions::GeneralaAdviser& adviser)
        : SessionGame(std::move(session)), adviser_(adviser) {}

    [[nodiscard]] TableName name() const override { return {"generala", session_.id()}; }
    [[nodiscard]] int player() const override { return game().player(); }
    [[nodiscard]] std::vector<int> winners() const override { return game().winners(); }
    [[nodiscard]] bool is_open_to_all() const override {
        return has_real_dice() && sessions::waits_for_person(session_.record());
    }

    [[nodiscard]] std::string position() const override {
        storage::GeneralaRecord record = session_.record();
        record.identity = {};
        record.helped = false;  // The move that follows a hint is still for this game.
        return to_text(record);
    }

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
        const storage::GeneralaRecord& record = session_.record();
        const auto last = sessions::last_by_person(record);
        if (!last) return std::nullopt;
        const std::span entries = std::span(record.log.entries()).subspan(*last);
        Undo planned{.owner = entries.front().player, .consent = {.what = views::undo_sentence(record).value()}};
        // Of what has come since, only the latest roll can be a person's.
        const int latest = entries.back().player;
        const bool has_rolled = entries.size() > 1 && record.table.seats[latest].level == storage::person;
        if (has_rolled) planned.consent.seats = {latest};
        if (goes_back(record, sessions::TakeBack{})) planned.consent.seats = concerned();
        const bool is_anyones = is_one_of<moves::Skip, moves::Join>(entries.front().move);
        if (has_real_dice() || is_anyones) planned.owner = has_rolled ? std::optional(latest) : std::nullopt;
        return planned;
    }

    [[nodiscard]] Move parse(const Fields& fields) override {
        const GeneralaAction action = action_in(fields, game());
        return move_that_does(action, kind_of(action));
    }

    [[nodiscard]] std::optional<Thought> thought() override {
        if (!session_.waits_for_computer()) return std::nullopt;
        const auto search = [this, session = session_](const std::stop_token& stop) {
            return move_that_does(session.computer_step(adviser_, stop));
        };
        return Thought{search, session_.computer_would_wait(adviser_) ? Lane::solver : Lane::quick};
    }

    [[nodiscard]] Search advise(const Call& call) override {
        const auto proposed = choice_in(call.fields);
        if (game().phase() == Phase::keep || game().phase() == Phase::row) {
            if (proposed) as_illegal([&] { sessions::require_legal(game(), sessions::move_for(*proposed)); });
            await_table(call);
            if (session_.accept_help() != sessions::Step::done) throw Refusal(Status::conflict, "web.stale");
        }
        return [now = game(), proposed, &adviser = adviser_, &call] {
            if (!proposed) {
                const sessions::RankedOptions ranked = hint(adviser, now, call.visitor.gone);
                return views::options_page(ranked, now.thrown().dice, call.catalogue());
            }
            const auto warning = warning_for(adviser, now, *proposed, call.visitor.gone);
            return Json{
                {"text", warning ? Json(call.text(views::tutor_warning(*warning, views::Telling::spelled))) : Json()}};
        };
    }

    [[nodiscard]] Search explain(const Call& call) const override {
        if (session_.record().table.tutor) await_table(call);
        return [record = session_.record(), &adviser = adviser_, &call] {
            const auto lines = explain_computers(record, adviser, call.visitor.gone);
            return views::explanation_page(record.table, lines, call.catalogue());
        };
    }

    void name_guest(int seat, const std::string& nick) override { session_.name_seat(seat, nick); }

    [[nodiscard]] std::optional<News> news() const override {
        const storage::GeneralaRecord& record = session_.record();
        if (record.log.entries().empty()) return std::nullopt;
        const generala::LoggedMove& last = record.log.entries().back();
        if (auto event = views::event_sentence(record.table.seats, last)) return News{std::move(*event)};
        if (!game().current().rolls.empty() || game().resigner() || game().turns().empty()) return std::nullopt;
        News turn{views::turn_sentence(record.table.seats, game().turns().back(), record.table.rules)};
        for (const generala::Dice& dice : game().turns().back().rolls) turn.rolls.push_back(dice.faces());
        return turn;
    }

    /// All, but for those who have left a game that goes on.
    [[nodiscard]] std::vector<int> concerned() const override {
        return is_over() ? session_.record().listed_seats() : game().sheet().remaining();
    }

    [[nodiscard]] Consent consent_to(std::string_view step) const override {
        const auto move = storage::parse_move(step);
        return move && !game().why_not(*move) ? consent_for(*move) : Consent();
    }

    [[nodiscard]] std::optional<TableName> file(const storage::Identity& identity, int /*seat*/,
                                                bool had_hints) const override {
        const auto number = session_.file(identity, had_hints);
        return number ? std::optional(TableName{"generala", *number}) : std::nullopt;
    }

private:
    /// The sheet and the turn being played.
    [[nodiscard]] const generala::Game& game() const { return session_.game(); }
    /// Whether people roll their own dice.
    [[nodiscard]] bool has_real_dice() const { return session_.record().table.real_dice; }

    /// Moves a call for advice to the solver's lane, if a table has yet to be read or solved for it.
    void await_table(const Call& call) const {
        const generala::Sheet sheet = game().outlook();
        if (!adviser_.is_ready_for(sheet)) call.move_to_solver();
    }

    /// Who may do an action now. A player who is away can be skipped, but not one who has rolled.
    [[nodiscard]] Action kind_of(const GeneralaAction& action) const {
        if (std::holds_alternative<sessions::TakeBack>(action)) return Action::undo;
        if (is_one_of<moves::Withdraw, moves::Resign, moves::Return>(action)) return Action::leave;
        const bool skips_the_absent = is_one_of<moves::Skip>(action) && game().current().rolls.empty();
        const bool amends = is_one_of<moves::Correct>(action) || std::holds_alternative<sessions::Arrive>(action);
        return amends || skips_the_absent ? Action::amend : Action::play;
    }

    /// Who has to agree to an action. One that gives a second try needs the consent of all who play.
    [[nodiscard]] Consent consent_for(const GeneralaAction& action) const {
        if (!goes_back(session_.record(), action)) return {};
        const storage::GeneralaRecord next = after(session_.record(), action);
        const Message event = views::event_sentence(next.table.seats, next.log.entries().back()).value();
        return {concerned(), {is_over() ? "web.reopens" : "web.other_dice", {{"what", event}}}};
    }

    /// The table's move for an action.
    [[nodiscard]] Move move_that_does(const GeneralaAction& action, Action kind = Action::play) {
        return {kind, [this, action](int seat) { return session_.play(for_seat(action, seat)); },
                [this, action](int seat) { return consent_for(for_seat(action, seat)); }};
    }

    sessions::GeneralaAdviser& adviser_;
};

/// An adviser that works with a hall's threads, and reports to it.
struct HallAdviser : sessions::GeneralaAdviser {
    /// One for the hall, which must outlive it.
    explicit HallAdviser(Hall& hall)
        : GeneralaAdviser(
              hall.settings().threads, [&hall](double done) { hall.settings().progress("solver", done); },
              hall.dir().warn) {
        // A lone device has one thread, on which no work is in the background. There, only a review computes a table.
        tables().compute_in([&hall](Scheduler::Job job) {
            return !hall.settings().one_device && hall.scheduler().post(Lane::solver, std::move(job), {});
        });
    }
};

}  // namespace

sessions::GeneralaAdviser& adviser_in(Hall& hall) { return hall.kept<HallAdviser>(); }

std::unique_ptr<Game> generala_game(Hall& hall, const TableName& /*name*/, const storage::ShelvedGame& saved) {
    return std::make_unique<GeneralaGame>(sessions::GeneralaSession(hall.dir(), saved), adviser_in(hall));
}

std::unique_ptr<Game> shared_generala(Hall& hall, const storage::SharedGame& shared, std::uint64_t seed) {
    return std::make_unique<GeneralaGame>(sessions::GeneralaSession(hall.dir(), shared, seed), adviser_in(hall));
}

}  // namespace sobremesa::service
