// The computer's turns at a table.
#include "service/table.hpp"
#include "storage/game_shelf.hpp"
#include "views/phrases.hpp"

namespace sobremesa::service {

void Table::start_thinking() {
    if (thinking_ || !is_wanted() || scheduler_.now() < rests_until_) return;
    const auto pace = computers_pause();
    const std::optional<Thought> thought = pace ? game_->thought() : std::nullopt;
    if (!thought) return;
    const std::stop_source source;
    // The search needs its game, for which the table may meanwhile take another.
    const auto job = [self = shared_from_this(), game = game_, due = *thought, stop = source.get_token()] {
        self->think(due, stop);
    };
    const auto pause = thought->lane == Lane::quick ? *pace : std::chrono::milliseconds();
    if (scheduler_.post(thought->lane, job, pause)) thinking_ = source;
}

void Table::stop_thinking() {
    if (thinking_) thinking_->request_stop();
    thinking_.reset();
}

void Table::think(const Thought& thought, const std::stop_token& stop) {
    if (stop.stop_requested()) return;
    Move move;
    try {
        move = thought.search(stop);
    } catch (const std::exception&) {
        move.make = [error = std::current_exception()](int /*seat*/) -> sessions::Step {
            std::rethrow_exception(error);
        };
    }
    // Saving takes locks, which a thread of low priority should not hold.
    const auto finish = [self = shared_from_this(), move, stop] { self->finish_thinking(move, stop); };
    if (!scheduler_.post(Lane::desk, finish, {})) finish();
}

void Table::finish_thinking(const Move& move, const std::stop_token& stop) {
    constexpr std::chrono::seconds rest{5};
    const std::scoped_lock lock(mutex_);
    if (stop.stop_requested()) return;
    thinking_.reset();
    try {
        play_for_computer(move);
        take_change();
    } catch (const storage::GameGone&) {
        close();
        return;
    } catch (const std::exception& error) {
        notice_ = {"web.computer_failed", {{"cause", views::cause_of(error)}}};
        settings_.dir.warn(*notice_);
        rests_until_ = scheduler_.now() + rest;
    }
    publish();
    start_thinking();
}

}  // namespace sobremesa::service
