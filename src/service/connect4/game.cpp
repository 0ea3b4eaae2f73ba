// The moves, the hints and the computer's turns of Conecta 4, in the form that a table takes.
#include <list>

#include "service/connect4/fields.hpp"
#include "service/connect4/parts.hpp"
#include "service/hall.hpp"
#include "views/connect4/page.hpp"
#include "views/connect4/phrases.hpp"
#include "views/phrases.hpp"

namespace sobremesa::service {
namespace {

/// The computer's column. While other games are `waiting`, they share one thinking time, down to a tenth for each.
int computer_column(const sessions::Connect4Session& session, int waiting, const std::stop_token& stop) {
    // An engine's tables are large, so the games share as many engines as ever think at once.
    static std::mutex mutex;
    static std::list<connect4::Engine> idle;
    std::list<connect4::Engine> borrowed;
    std::unique_lock lock(mutex);
    if (idle.empty()) idle.emplace_back();
    borrowed.splice(borrowed.end(), idle, idle.begin());
    lock.unlock();
    const auto time = connect4::default_thinking_time / std::min(1 + waiting, 10);
    const int column = session.computer_choice(borrowed.front(), stop, time);
    lock.lock();
    idle.splice(idle.begin(), borrowed);
    return column;
}

/// The moves are "drop" with a `column`, "undo" and "resign".
class Connect4Game final : public SessionGame<sessions::Connect4Session> {
public:
    /// The game in a session. Level 5 shares its time with the games that wait in the scheduler.
    Connect4Game(sessions::Connect4Session session, Scheduler& scheduler)
        : SessionGame(std::move(session)), scheduler_(scheduler) {}

    [[nodiscard]] TableName name() const override { return {"conecta4", session_.id(), session_.nick()}; }
    [[nodiscard]] int player() const override { return session_.is_own_turn() ? 0 : 1; }

    [[nodiscard]] std::vector<int> winners() const override {
        const storage::Outcome outcome = session_.record().result().value().outcome;
        if (outcome == storage::Outcome::drawn) return {};
        return {outcome == storage::Outcome::won ? 0 : 1};
    }

    [[nodiscard]] std::string position() const override {
        storage::Connect4Record record = session_.record();
        record.identity = {};
        record.rival.clear();  // A guest who sits down makes no move stale.
        return to_text(record);
    }

    [[nodiscard]] std::vector<Seat> seats() const override {
        const storage::Connect4Record& record = session_.record();
        const std::string& nick = session_.nick().text();
        return {{views::as_is(nick), nick}, {views::opponent_of(record), record.rival, record.level, true}};
    }

    [[nodiscard]] Json view(const views::Catalogue& catalogue) const override {
        return views::game_page(session_, catalogue);
    }

    [[nodiscard]] std::optional<Undo> undo() const override {
        if (!session_.can_undo()) return std::nullopt;
        return Undo{.owner = session_.is_own_undo() ? 0 : 1, .consent = {.what = {"connect4.disc_back"}}};
    }

    [[nodiscard]] Move parse(const Fields& fields) override {
        const std::string action = fields.text("action");
        if (action == "drop") return drop(fields.number("column"));
        if (action == "undo") return {Action::undo, [this](int /*seat*/) { return session_.undo(); }};
        if (action == "resign") return {Action::leave, [this](int seat) { return session_.resign(seat == 0); }};
        Fields::reject("action");
    }

    [[nodiscard]] std::optional<Thought> thought() override {
        if (!session_.waits_for_computer()) return std::nullopt;
        const bool is_deep = session_.computer_thinks_long();
        const auto search = [this, session = session_, is_deep](const std::stop_token& stop) {
            return drop(computer_column(session, is_deep ? scheduler_.waiting(Lane::deep) : 0, stop));
        };
        return Thought{search, is_deep ? Lane::deep : Lane::quick};
    }

    [[nodiscard]] Search advise(const Call& call) override {
        const storage::Replay game = session_.record().game;
        const auto column =
            call.fields.has("column") ? std::optional(column_in(call.fields, game.position())) : std::nullopt;
        if (session_.accept_help() != sessions::Step::done) throw Refusal(Status::refused, "web.illegal");
        return [game, column, &call, words = views::naming(session_.record(), call.catalogue())] {
            if (!column) return views::hint_page(sessions::hint_for(game, call.visitor.gone), words);
            return views::warning_page(sessions::warning_for(game, *column, call.visitor.gone), words);
        };
    }

    [[nodiscard]] Search explain(const Call& call) const override {
        return [record = session_.record(), &call] {
            Json lines = Json::array();
            if (const auto comment = sessions::comment_on_computer(record, call.visitor.gone)) {
                lines.push_back(
                    views::remark_page(views::comment_remark(*comment), views::naming(record, call.catalogue())));
            }
            return Json{{"lines", lines}};
        };
    }

    void name_guest(int /*seat*/, const std::string& nick) override { session_.name_rival(nick); }
    void require_erasable() const override { session_.require_erasable(); }

    [[nodiscard]] std::optional<News> news() const override {
        const storage::Connect4Record& record = session_.record();
        if (record.resigned || record.game.moves.empty()) return std::nullopt;
        return News{{"apart.disc", {{"name", seats()[1 - player()].name}, {"column", record.game.moves.back()}}}};
    }

    [[nodiscard]] std::vector<int> concerned() const override { return {0, 1}; }

    [[nodiscard]] std::optional<TableName> file(const storage::Identity& identity, int seat,
                                                bool /*had_hints*/) const override {
        const auto filed = session_.file(identity, seat);
        return filed ? std::optional(TableName{"conecta4", filed->second, filed->first}) : std::nullopt;
    }

private:
    /// The move that drops a disc in `column`.
    [[nodiscard]] Move drop(int column) {
        return {Action::play, [this, column](int /*seat*/) {
                    if (const auto reason = views::column_refusal(session_.record().position(), column))
                        throw Failure(*reason);
                    return session_.play(column);
                }};
    }

    Scheduler& scheduler_;
};

}  // namespace

std::unique_ptr<Game> connect4_game(Hall& hall, const TableName& name, const storage::ShelvedGame& saved) {
    return std::make_unique<Connect4Game>(sessions::Connect4Player(hall.dir(), *name.owner).open(saved),
                                          hall.scheduler());
}

std::unique_ptr<Game> shared_connect4(Hall& hall, const storage::SharedGame& shared, std::uint64_t seed) {
    return std::make_unique<Connect4Game>(sessions::Connect4Session(hall.dir(), shared, seed), hall.scheduler());
}

}  // namespace sobremesa::service
