// Threads, table sizes and limits for the search and the solver, and merging the one's ratings with the other's proofs.
#include "connect4/engine/searchers.hpp"

#include <thread>
#include <tuple>

#include "connect4/engine/published.hpp"

namespace sobremesa::connect4::engine {
namespace {

/// A 32-bit system, such as a browser, has little room.
constexpr std::size_t solver_bytes = std::size_t{sizeof(void*) < 8 ? 32 : 128} << 20;
constexpr std::uint64_t fewest_slots = 1 << 12;
constexpr std::uint64_t most_slots = 1 << 21;
/// A review comes back to its positions many times, so the table has room for what all the searches so far have found.
constexpr std::uint64_t nodes_per_slot = 4;
constexpr int most_threads = 256;
/// From so many discs on, the rules of follow-up often prove a position at once, however much room is left.
constexpr int provable_discs = 36;

/// An estimate stays this far inside -1 and 1, which belong to proofs.
constexpr double surest_estimate = 0.99;
constexpr std::uint64_t first_turn_nodes = 2000;
constexpr std::uint64_t longest_turn_nodes = std::uint64_t{1} << 40;
/// With no limit at all, the search gets this many nodes, and the solver all that it needs.
constexpr std::uint64_t unlimited_search_nodes = 1'000'000;

/// Gives the solver turns on the columns, each twice as long as the last, until `window_for` has nothing left to ask.
template <class WindowFor>
void prove_in_turns(Searchers& searchers, const Position& position, std::vector<ColumnValue>& columns, Limits& limits,
                    WindowFor window_for) {
    const auto is_open = [&](const ColumnValue& value) { return window_for(value).lower < window_for(value).upper; };
    for (std::uint64_t nodes = first_turn_nodes; !searchers.must_stop(limits) && std::ranges::any_of(columns, is_open);
         nodes = std::min(2 * nodes, longest_turn_nodes)) {
        for (ColumnValue& value : columns) {
            if (!is_open(value)) continue;
            const std::uint64_t granted = std::min(nodes, limits.nodes.value_or(nodes));
            Limits turn{limits.deadline, granted};
            value.score = value.score & searchers.prove_column(position, value.column, window_for(value), turn, 100);
            limits.spend(granted - *turn.nodes);
        }
    }
}

/// Keeps an estimate inside what is proved.
void reconcile(ColumnValue& value) {
    if (const std::optional<Result> result = value.result()) {
        value.estimate = static_cast<int>(*result);
    } else {
        value.estimate = std::clamp(value.estimate, value.score.lower >= 0 ? 0 : -surest_estimate,
                                    value.score.upper <= 0 ? 0 : surest_estimate);
    }
}

/// Orders columns from worst to best: by estimate, then the surest and quickest win or the latest loss.
std::tuple<double, int> merit_of(const ColumnValue& value) {
    return {value.estimate, value.result() == Result::loss ? value.score.upper : std::max(value.score.lower, -1)};
}

}  // namespace

Bounds bounds_of(Size size, int rating) {
    if (!is_forced(rating)) return {};
    const Bounds win{score_of_win(size, last_disc(rating)), infinite_score};
    return rating > 0 ? win : -win;
}

int search_share(const Position& position) {
    const int empty_cells = position.size().cells() - position.discs();
    if (empty_cells <= 42) return 15;
    return empty_cells <= 52 || position.discs() >= provable_discs ? 70 : 100;
}

Searchers::Searchers(Size size, int threads, bool use_book)
    : size_(size),
      uses_book_(use_book),
      searches_(std::clamp(threads, 1, most_threads), Search(Network::embedded(), table_, size)),
      solver_({.memory_bytes = solver_bytes, .threads = static_cast<int>(searches_.size()), .use_book = use_book}) {}

std::vector<RootMove> Searchers::rank(const Position& position, Breadth breadth, Limits& limits, int percent) {
    const Limits part = limits.share(percent);
    make_room(position, part);
    // The helpers search the same tree. They soon drift apart, and leave in the table what the first will need next.
    std::vector<std::jthread> helpers;
    for (Search& search : std::span(searches_).subspan(1)) {
        helpers.emplace_back([&](const std::stop_token& first_is_done) {
            static_cast<void>(search.rank(position, breadth, {.deadline = part.deadline}, first_is_done));
        });
    }
    std::vector<RootMove> columns = searches_.front().rank(position, breadth, part, stop_);
    for (std::jthread& helper : helpers) helper.request_stop();
    limits.spend(searches_.front().nodes());
    nodes_searched_ += searches_.front().nodes();
    return columns;
}

Solution Searchers::prove(const Position& position, Bounds window, Limits& limits, int percent) {
    if (must_stop(limits)) return {};
    const Solution solution = solver_.solve_window(position, window, limits.share(percent), stop_);
    limits.spend(std::max<std::uint64_t>(solution.nodes, 1));
    return solution;
}

Moves Searchers::proved_line(const Position& position, Limits& limits) {
    const BestLine line = solver_.best_line(position, limits, stop_);
    limits.spend(line.nodes);
    return line.moves;
}

void Searchers::make_room(const Position& position, const Limits& limits) {
    const int empty_cells = size_.cells() - position.discs();
    std::uint64_t slots = std::min(most_slots, fewest_slots << (empty_cells / 4));
    if (limits.nodes) slots = std::min(slots, std::max(*limits.nodes, nodes_searched_ / nodes_per_slot));
    if (limits.deadline) {  // A thread stores about one entry each microsecond.
        const auto microseconds = (*limits.deadline - Limits::Clock::now()) / std::chrono::microseconds{1};
        slots = std::min<std::uint64_t>(slots, std::max<std::int64_t>(microseconds, 0) * searches_.size());
    }
    table_.grow(std::max(slots, fewest_slots));
}

Analysis analyze(Searchers& searchers, const Position& position, Limits limits, bool cites_proofs) {
    Limits unlimited{.nodes = unlimited_search_nodes};
    Limits& for_search = limits.nodes || limits.deadline ? limits : unlimited;
    const int share = search_share(position);
    std::vector<ColumnValue> columns;  // In the search's order, which breaks ties.
    for (const RootMove rated : searchers.rank(position, Breadth::every_column, for_search, std::min(share, 85))) {
        columns.push_back({rated.column, bounds_of(position.size(), rated.rating), expectation(rated.rating)});
        if (position.wins_with(rated.column)) columns.back().score.upper = columns.back().score.lower;
        if (cites_proofs) columns.back().score = columns.back().score & published_score(position, rated.column);
    }

    // Short wins are cheap to make exact on any board. Then comes who wins, and last how soon.
    const auto exact_score = [](const ColumnValue& value) { return value.result() ? value.score : Bounds{0, 0}; };
    Limits quick = limits.share(share == 100 ? 90 : 10);
    const std::uint64_t quick_nodes = quick.nodes.value_or(0);
    prove_in_turns(searchers, position, columns, quick, exact_score);
    limits.spend(quick_nodes - quick.nodes.value_or(0));
    prove_in_turns(searchers, position, columns, limits,
                   [](const ColumnValue& value) { return value.score & who_wins; });
    prove_in_turns(searchers, position, columns, limits, exact_score);

    std::ranges::for_each(columns, reconcile);
    const ColumnValue best = std::ranges::max(columns, {}, merit_of);
    Moves line = searchers.principal_variation(position, best.column);
    if (best.score.is_exact() && !searchers.must_stop(limits)) {
        line = searchers.proved_line(position.after(best.column), limits);
        line.insert(line.begin(), best.column);
    }
    std::ranges::sort(columns, {}, &ColumnValue::column);
    return {columns, best.column, line, limits.nodes.value_or(0)};
}

}  // namespace sobremesa::connect4::engine
