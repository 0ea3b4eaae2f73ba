// Feeds the kernel with one pair of columns at a time, at all of its leads.
#include "generala/solver/induction.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <utility>

#include "generala/solver/kernel.hpp"

namespace sobremesa::generala {
namespace {

/// A thread is worth starting for this many states.
constexpr std::size_t states_per_thread = 20'000;

/// Solves pairs of columns of one layer. Each thread has its own.
class PairSolver {
public:
    /// A solver for the layer that comes before `next`.
    PairSolver(const Chances& next, Rules rules) : next_(next), rules_(rules) {}

    /// Writes the waiter's chance at each of the leads.
    void solve(Column mover, Column waiter, Leads leads, float* chances) {
        if (leads.count == 0) return;
        // The mover sees the same leads negated, and so in the opposite order.
        gather_payoffs(mover, waiter, {-(leads.first + leads.count - 1), leads.count});
        solve_turns(graph_of(mover, rules_), payoffs_, leads.count, starts_.data());
        for (int lead = 0; lead < leads.count; ++lead) chances[lead] = 1 - starts_[leads.count - 1 - lead];
    }

private:
    /// Room for all the leads of a pair (360 points each way), a row's points beyond them, and a spare vector.
    using Series = std::array<float, 2 * 360 + 1 + 100 + max_lanes>;

    /// Finds what each ending is worth at each of the mover's leads. Points only shift the lead, so the endings
    /// that leave the same column share one series, and each starts as many places into it as it has points.
    void gather_payoffs(Column mover, Column waiter, Leads leads) {
        payoffs_.assign({{generala_real_claim, certain_.data()}});
        Column left = mover;
        float* series = nullptr;
        std::size_t used = 0;
        for (const auto& [claim, row, score] : endings_of(mover, rules_)) {
            if (claim == generala_real_claim) continue;
            if (mover.after(row, score) != left) {
                left = mover.after(row, score);
                series = series_[used++].data();
                next_.read({waiter, left, leads.first}, std::span(series, leads.count + most_in(row)));
            }
            payoffs_.push_back({claim, series + score});
        }
    }

    const Chances& next_;
    Rules rules_;
    std::vector<Payoff> payoffs_;
    std::array<Series, max_rows + 1> series_{};  ///< G may leave two columns: armed or not.
    Series starts_{};
    Series certain_ = [] {
        Series ones;
        ones.fill(1);
        return ones;
    }();
};

/// Solves a layer from the next. Threads take one waiter at a time: all of its pairs read the same small part of
/// the next layer, which stays in the core's cache.
void solve_layer(FullChances& chances, const Chances& next, Rules rules, const Effort& effort,
                 const Progress& progress) {
    const Layer& layer = chances.layer();
    const std::size_t waiters = layer.waiters().size();
    std::atomic<std::size_t> taken = 0;
    const auto work = [&](const Progress& report) {
        PairSolver solver(next, rules);
        for (std::size_t w = taken++; w < waiters && !effort.stop.stop_requested(); w = taken++) {
            if (report) report(static_cast<double>(w) / static_cast<double>(waiters));
            for (std::size_t m = 0; m < layer.movers().size(); ++m) {
                const Side& mover = layer.movers()[m];
                const Side& waiter = layer.waiters()[w];
                solver.solve(mover.column, waiter.column, layer.leads(mover, waiter), chances.cells_of(m, w));
            }
        }
    };
    const std::size_t useful = std::min(waiters, chances.size() / states_per_thread);
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < effort.threads && std::cmp_less(thread, useful); ++thread) {
        helpers.emplace_back([&] { work({}); });
    }
    work(progress);
}

/// Solves the layer of full sheets, in which the only lead that is not settled is a tie.
void solve_end(FullChances& chances) { std::fill_n(chances.cells_of(0, 0), chances.size(), 0.5F); }

}  // namespace

std::unique_ptr<FullChances> solve_layers(std::span<const Layer> layers, const Chances* after, Rules rules,
                                          const Effort& effort) {
    double total = 0;
    for (const Layer& layer : layers) total += static_cast<double>(layer.size());
    double done = 0;
    std::unique_ptr<FullChances> solved;
    for (std::size_t left = layers.size(); left > 0; --left) {
        auto chances = std::make_unique<FullChances>(layers[left - 1]);
        const auto size = static_cast<double>(chances->size());
        const auto report = [&](double part) {
            if (effort.progress) effort.progress((done + part * size) / total);
        };
        if (after == nullptr) {
            solve_end(*chances);
        } else {
            solve_layer(*chances, *after, rules, effort, report);
        }
        if (effort.stop.stop_requested()) return nullptr;
        if (effort.on_solved) effort.on_solved(*chances);
        done += size;
        solved = std::move(chances);
        after = solved.get();
    }
    return solved;
}

}  // namespace sobremesa::generala
