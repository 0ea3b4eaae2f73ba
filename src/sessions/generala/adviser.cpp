// Choosing between playing to win and playing for points, and opening tables.
#include "sessions/generala/adviser.hpp"

#include <algorithm>

#include "base/environment.hpp"
#include "generala/review/verdict.hpp"
#include "generala/solver/points.hpp"
#include "generala/solver/reachable.hpp"

namespace sobremesa::sessions {

using generala::Option;
using generala::Table;

namespace {

/// Whether the option rolls again.
bool is_keep(const Option& option) { return std::holds_alternative<generala::Dice>(option.choice); }

}  // namespace

void RankedOptions::drop_keeps() { std::erase_if(options, is_keep); }

const Option& RankedOptions::option_for(const generala::Choice& choice) const {
    const auto option = std::ranges::find(options, choice, &Option::choice);
    return option != options.end() ? *option : *std::ranges::find_if_not(options, is_keep);
}

bool RankedOptions::is_serious_mistake(const generala::Choice& choice) const {
    constexpr double serious_points = 3;
    const double loss = options.front().value - option_for(choice).value;
    return for_points ? loss >= serious_points : generala::grade_for(loss) >= Grade::mistake;
}

void require_playable(const generala::Sheet& sheet) {
    // In the order of generala::Unreachable.
    static constexpr std::array reasons{"advice.impossible_score", "advice.doble_without_generala",
                                        "advice.two_generala_reals", "advice.uneven_turns"};
    if (const auto reason = why_unreachable(sheet)) throw Failure(reasons.at(static_cast<std::size_t>(*reason)), {});
    if (sheet.generala_real_holder()) throw Failure("advice.won_by_real", {});
    if (sheet.is_finished()) throw Failure("advice.finished", {});
}

Table GeneralaAdviser::table(generala::Rules rules, const std::stop_token& stop) {
    std::unique_lock turn(opening_, std::defer_lock);
    while (true) {
        if (const auto known = in_memory(rules)) return *known;
        if (turn.owns_lock()) break;
        if (stop.stop_requested()) throw Failure("search.stopped", {});
        std::ignore = turn.try_lock_for(std::chrono::milliseconds(50));
    }
    const std::optional<Path> folder = cache_folder();
    if (!folder) warn_({"cache.nowhere"});
    const auto report = [this](double done) {
        done_ = done;
        if (progress_) progress_(done);
    };
    const auto opened = Table::open(rules, {folder, threads_}, report, warn_, stop);
    done_ = idle;
    if (!opened) throw Failure("search.stopped", {});
    const std::scoped_lock lock(tables_mutex_);
    return tables_.emplace_back(*opened);
}

std::optional<Table> GeneralaAdviser::in_memory(generala::Rules rules) {
    const std::scoped_lock lock(tables_mutex_);
    const auto known = std::ranges::find(tables_, rules, &Table::rules);
    return known != tables_.end() ? std::optional(*known) : std::nullopt;
}

bool GeneralaAdviser::is_ready_for(const generala::Sheet& sheet) {
    return Table::is_endgame(sheet) || in_memory(sheet.rules());
}

std::optional<double> GeneralaAdviser::progress() const {
    const double done = done_;
    return done == idle ? std::nullopt : std::optional(done);
}

Table GeneralaAdviser::table_for(const generala::Sheet& sheet, const std::stop_token& stop) {
    return Table::is_endgame(sheet) ? Table::for_endgames(sheet.rules(), threads_) : table(sheet.rules(), stop);
}

double GeneralaAdviser::value(const generala::Sheet& sheet) {
    return plays_for_points(sheet) ? expected_total(sheet, sheet.player_to_move()) : table_for(sheet).value(sheet);
}

RankedOptions GeneralaAdviser::rank(const generala::Sheet& sheet, const generala::Throw& thrown,
                                    const std::stop_token& stop) {
    if (plays_for_points(sheet)) return {true, options_for_points(sheet, thrown)};
    return {false, table_for(sheet, stop).options(sheet, thrown)};
}

RankedOptions GeneralaAdviser::rank(const generala::Game& game, const std::stop_token& stop) {
    RankedOptions ranked = rank(game.outlook(), game.thrown(), stop);
    if (game.phase() == generala::Phase::row) ranked.drop_keeps();
    return ranked;
}

}  // namespace sobremesa::sessions
