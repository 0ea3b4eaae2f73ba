// Conecta 4 at a table. Seat 0 plays X, and is the nick's owner.
#include "server/game.hpp"
#include "server/http.hpp"
#include "views/connect4/page.hpp"
#include "views/connect4/reasons.hpp"

namespace sobremesa::server {
namespace {

/// The computer's column. While other games are `waiting`, they share one thinking time, down to a tenth for each.
int computer_column(const sessions::Connect4Session& session, int waiting, const std::stop_token& stop) {
    thread_local connect4::Engine engine;  // Its tables are large, so each thread keeps one for all games.
    return session.computer_choice(engine, stop, connect4::default_thinking_time / std::min(1 + waiting, 10));
}

/// The moves are "drop" with a `column`, "undo" and "resign".
class Connect4Game final : public Game {
public:
    /// The player's saved game with this number.
    Connect4Game(const sessions::Connect4Player& player, int number, WorkQueue& deep)
        : player_(player), session_(player.open(number)), deep_(deep) {}

    [[nodiscard]] std::vector<storage::Seat> seats() const override {
        return {{player_.nick().text()}, {"", session_.record().level}};
    }

    [[nodiscard]] std::string text() const override { return to_text(session_.record()); }

    [[nodiscard]] bool is_unsaved() const override { return session_.is_unsaved(); }

    [[nodiscard]] Json view(const views::Catalogue& catalogue) const override {
        return views::game_page(session_, catalogue);
    }

    [[nodiscard]] std::optional<int> seat_for(std::string_view action) const override {
        const bool is_own = action == "undo" ? session_.is_own_undo() : session_.is_own_turn();
        return is_own ? 0 : 1;
    }

    [[nodiscard]] std::optional<Thought> thought() const override {
        if (!session_.waits_for_computer()) return std::nullopt;
        const bool is_deep = session_.record().level == connect4::strongest_level;
        const auto search = [session = session_, is_deep, &deep = deep_](const std::stop_token& stop) {
            return Json{{"action", "drop"}, {"column", computer_column(session, is_deep ? deep.waiting() : 0, stop)}};
        };
        return Thought{search, is_deep ? Thought::Length::deep : Thought::Length::quick};
    }

    void save_again() override { session_.save_again(); }

    void adopt(const storage::ShelvedGame& saved) override {
        session_ = {player_.dir(), player_.nick(), read_connect4_record(saved), saved};
    }

    sessions::Step play(const Fields& move) override {
        const std::string action = move.text("action");
        if (action == "drop") return session_.play(move.number("column"));
        if (action == "undo") return session_.undo();
        if (action == "resign") return session_.resign();
        Fields::reject("action");
    }

    [[nodiscard]] Search advise(const Fields& question, const views::Catalogue& catalogue) override {
        const connect4::Position position = session_.record().position();
        const auto column = question.has("column") ? std::optional(question.column(position)) : std::nullopt;
        if (session_.accept_help() != sessions::Step::done) throw Refusal(Status::refused, "web.illegal");
        return [position, column, &catalogue](const std::stop_token& stop) {
            const connect4::Verdict verdict = column ? judge(position, *column, stop) : hint(position, stop);
            if (column && !sessions::deserves_warning(verdict)) return Json{{"text", nullptr}};
            const Message text = views::column_sentence(column ? "tutor.connect4_warning" : "connect4.hint", verdict);
            return Json{{"text", catalogue.text(text)}, {"column", verdict.column}};
        };
    }

    [[nodiscard]] Search explain(const views::Catalogue& catalogue) const override {
        return [record = session_.record(), &catalogue](const std::stop_token& stop) {
            int index = record.position().discs() - 1;
            if (index >= 0 && record.game.is_own_move(index)) --index;
            Json lines = Json::array();
            if (record.tutor && record.level != storage::person && index >= record.given_moves) {
                const auto verdict = judge(record.game.first(index).position(), record.game.moves[index], stop);
                lines.push_back({{"text", catalogue.text(views::column_sentence("tutor.connect4_computer", verdict))}});
            }
            return Json{{"lines", lines}};
        };
    }

private:
    sessions::Connect4Player player_;
    sessions::Connect4Session session_;
    WorkQueue& deep_;
};

}  // namespace

std::unique_ptr<Game> connect4_game(const sessions::Connect4Player& player, int number, WorkQueue& deep) {
    return std::make_unique<Connect4Game>(player, number, deep);
}

}  // namespace sobremesa::server
