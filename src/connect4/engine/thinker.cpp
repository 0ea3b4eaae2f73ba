// Threads, table sizes and allowances for the search and the solver.
#include "connect4/engine/thinker.hpp"

#include <thread>

namespace sobremesa::connect4::engine {
namespace {

constexpr std::size_t solver_bytes = std::size_t{128} << 20;
constexpr std::uint64_t fewest_slots = 1 << 12;
constexpr std::uint64_t most_slots = 1 << 21;
constexpr int most_threads = 256;

}  // namespace

Bounds bounds_of(Size size, int rating) {
    if (!is_forced(rating)) return {};
    const Bounds win{score_of_win(size, last_disc(rating)), infinite_score};
    return rating > 0 ? win : -win;
}

int search_share(const Position& position) {
    const int empty_cells = position.size().cells() - position.discs();
    if (empty_cells <= 42) return 15;
    return empty_cells <= 52 ? 70 : 100;
}

Thinker::Thinker(Size size, int threads, bool use_book)
    : size_(size),
      searches_(std::clamp(threads, 1, most_threads), Search(Network::embedded(), memory_, size)),
      solver_({.memory_bytes = solver_bytes, .threads = static_cast<int>(searches_.size()), .use_book = use_book}) {}

std::vector<RatedColumn> Thinker::rank(const Position& position, Breadth breadth, Allowance& allowance, int percent) {
    const Allowance part = allowance.share(percent);
    make_room(position, part);
    // The helpers search the same tree. They soon drift apart, and leave in the memory what the first will need next.
    std::vector<std::jthread> helpers;
    for (Search& search : std::span(searches_).subspan(1)) {
        helpers.emplace_back([&](const std::stop_token& first_is_done) {
            static_cast<void>(search.rank(position, breadth, {.deadline = part.deadline, .stop = first_is_done}));
        });
    }
    std::vector<RatedColumn> columns = searches_.front().rank(position, breadth, part);
    for (std::jthread& helper : helpers) helper.request_stop();
    allowance.spend(searches_.front().nodes());
    return columns;
}

Solution Thinker::prove(const Position& position, Bounds window, Allowance& allowance, int percent) {
    if (allowance.is_spent()) return {};
    const Allowance part = allowance.share(percent);
    const Solution solution = solver_.solve_window(position, window, {part.deadline, part.nodes}, part.stop);
    allowance.spend(std::max<std::uint64_t>(solution.nodes, 1));
    return solution;
}

Moves Thinker::proved_line(const Position& position, Allowance& allowance) {
    const BestLine line = solver_.best_line(position, {allowance.deadline, allowance.nodes}, allowance.stop);
    allowance.spend(line.nodes);
    return line.moves;
}

void Thinker::make_room(const Position& position, const Allowance& allowance) {
    const int empty_cells = size_.cells() - position.discs();
    std::uint64_t slots = std::min(most_slots, fewest_slots << (empty_cells / 4));
    slots = std::min(slots, allowance.nodes.value_or(slots));
    if (allowance.deadline) {  // A thread stores about one finding each microsecond.
        const auto microseconds = (*allowance.deadline - Clock::now()) / std::chrono::microseconds{1};
        slots = std::min<std::uint64_t>(slots, std::max<std::int64_t>(microseconds, 0) * searches_.size());
    }
    slots = std::max(slots, fewest_slots);
    if (slots > memory_.size()) memory_ = Memory(slots);
}

}  // namespace sobremesa::connect4::engine
