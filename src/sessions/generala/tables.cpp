// Memory first, then the cache, and only then the solver.
#include "sessions/generala/tables.hpp"

#include <algorithm>
#include <chrono>
#include <new>

#include "base/environment.hpp"
#include "generala/solver/table_file.hpp"

namespace sobremesa::sessions {
namespace {

/// A program of 32 bits is one in a browser, and a phone ends a page that takes much more than `browser_bytes`.
constexpr bool is_memory_short = sizeof(void*) < 8;
constexpr std::uint64_t browser_bytes = 240'000'000;

/// How much the tables in memory may take, beyond the one used last.
constexpr std::size_t spare_table_bytes = is_memory_short ? 20'000'000 : 200'000'000;

}  // namespace

using generala::Rules;
using generala::Table;

std::optional<Table> GeneralaTables::wait_for(const Rules& rules, const std::stop_token& stop) {
    if (auto table = at_hand(rules, warn_)) return table;
    make_way_for(rules);
    auto table = compute(rules, true, stop);
    if (!table && stop.stop_requested()) throw Failure("search.stopped", {});
    return table;
}

std::optional<Table> GeneralaTables::for_play(const Rules& rules, const std::stop_token& stop) {
    if (!comes_later(rules)) return wait_for(rules, stop);
    if (auto table = at_hand(rules, {})) return table;
    if (!is_too_big(rules)) start_in_background(rules);
    return std::nullopt;
}

bool GeneralaTables::comes_later(const Rules& rules) const { return background_ && rules != Rules(); }

bool GeneralaTables::needs_computing(const Rules& rules) {
    if (in_memory(rules) || is_too_big(rules)) return false;
    const std::optional<Path> folder = cache_folder();
    if (folder && is_there(*folder / table_file_name(rules))) return false;
    make_way_for(rules);
    return true;
}

bool GeneralaTables::is_too_big(const Rules& rules) {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::count(too_big_, rules) > 0) return true;
    if (!is_memory_short || Table::bytes_to_compute(rules) <= browser_bytes) return false;
    too_big_.push_back(rules);
    return true;
}

std::optional<double> GeneralaTables::progress() const {
    const double done = done_;
    return done == idle ? std::nullopt : std::optional(done);
}

std::optional<Table> GeneralaTables::in_memory(const Rules& rules) {
    const std::scoped_lock lock(mutex_);
    const auto known = std::ranges::find(tables_, rules, &Table::rules);
    if (known == tables_.end()) return std::nullopt;
    std::rotate(tables_.begin(), known, known + 1);
    return tables_.front();
}

std::optional<Table> GeneralaTables::at_hand(const Rules& rules, const Warn& warn) {
    if (auto table = in_memory(rules)) return table;
    const std::scoped_lock lock(reading_);
    if (auto table = in_memory(rules)) return table;
    auto table = Table::read(rules, {cache_folder(), threads_}, warn);
    if (table) keep(*table);
    return table;
}

std::optional<Table> GeneralaTables::compute(const Rules& rules, bool reports, const std::stop_token& stop) {
    const auto report = [&](double done) {
        if (reports && progress_) progress_(done);
    };
    std::unique_lock turn(computing_, std::defer_lock);
    while (true) {
        if (auto table = in_memory(rules)) {
            report(1);
            return table;
        }
        if (stop.stop_requested() || is_too_big(rules)) return std::nullopt;
        if (turn.owns_lock()) break;
        if (!turn.try_lock_for(std::chrono::milliseconds(50))) report(std::clamp<double>(done_, 0, 0.99));
    }
    const std::optional<Path> folder = cache_folder();
    if (!folder) warn_({"cache.nowhere"});
    std::optional<Table> table;
    try {
        table = Table::compute(rules, {folder, threads_}, [&](double done) { report(done_ = done); }, warn_, stop);
    } catch (const std::bad_alloc&) {
        const std::scoped_lock lock(mutex_);
        too_big_.push_back(rules);
    }
    done_ = idle;
    if (table) keep(*table);
    return table;
}

void GeneralaTables::start_in_background(const Rules& rules) {
    std::unique_lock lock(mutex_);
    if (in_background_) return;
    in_background_ = rules;
    background_stop_ = {};
    const std::stop_token stop = background_stop_.get_token();
    lock.unlock();
    const auto finish = [this] {
        const std::scoped_lock done(mutex_);
        in_background_.reset();
    };
    const auto job = [this, rules, stop, finish] {
        compute(rules, false, stop);
        finish();
    };
    if (!background_(job)) finish();
}

void GeneralaTables::make_way_for(const Rules& rules) {
    const std::scoped_lock lock(mutex_);
    if (in_background_ != rules) background_stop_.request_stop();
}

void GeneralaTables::keep(const Table& table) {
    const std::scoped_lock lock(mutex_);
    std::size_t bytes = 0;
    const auto overflows = [&](const Table& older) { return (bytes += older.bytes()) > spare_table_bytes; };
    tables_.erase(std::ranges::find_if(tables_, overflows), tables_.end());
    tables_.insert(tables_.begin(), table);
}

}  // namespace sobremesa::sessions
