// Feeds the kernel with one mover at a time, against a few waiters and at all of their leads.
#include "generala/solver/induction.hpp"

#include <algorithm>
#include <cassert>
#include <type_traits>
#include <utility>

#include "base/parallel.hpp"

namespace sobremesa::generala {
namespace {

/// A thread is worth starting for this many states.
constexpr std::size_t states_per_thread = 20'000;

/// A mover meets this many waiters in a row, so that its circuit is at hand and few lanes are left empty.
constexpr std::size_t waiters_per_batch = 12;

/// A column that the turn may leave. Points only shift the lead, so the endings that leave it share one series of
/// values, and each starts as many places into it as it has points.
struct Successor {
    std::size_t place = 0;  ///< Among the waiters of the next layer.
    int least_points = 0;
    int most_points = 0;
};

/// An ending, and which of the turn's successors it leaves.
struct Exit {
    int claim = 0;
    int points = 0;
    std::size_t successor = 0;
};

/// What a mover's turn is made of, against any waiter.
struct MoverTurn {
    TurnCircuit circuit;
    bool real_wins = false;
    std::vector<Successor> successors;
    std::vector<Exit> exits;  ///< In the order of their claims.
};

/// The turn of a mover of the layer that comes before `next`.
MoverTurn turn_of(const Side& mover, const Layer& next) {
    MoverTurn turn{circuit_of(mover.column, next.rules()), mover.real_wins, {}, {}};
    std::vector<Successor>& successors = turn.successors;
    for (const auto& [claim, row, score] : endings_of(mover.column, next.rules())) {
        if (claim == generala_real_claim && mover.real_wins) continue;
        const std::size_t place = place_of(mover.column.after(row, score), next.waiters());
        if (successors.empty() || successors.back().place != place) successors.push_back({place, score, score});
        successors.back().most_points = std::max(successors.back().most_points, score);
        turn.exits.push_back({claim, score, successors.size() - 1});
    }
    std::ranges::sort(turn.exits, {}, &Exit::claim);
    return turn;
}

/// The same states as the other player sees them: the leads negated, and so in the opposite order.
Leads negated(Leads leads) { return {1 - leads.end(), leads.count}; }

/// Solves pairs of columns of one layer. Each thread has its own, on cache lines of its own.
template <class Cell>
class alignas(64) PairSolver {
public:
    /// A solver that writes `values`, the layer that comes before `next`. See InductionOptions for `only`.
    PairSolver(SolvedValues<Cell>& values, const LayerValues& next, Precision precision, std::span<const Leads> only)
        : values_(values), next_(next), precision_(precision), only_(only) {}

    /// Solves a mover against the waiters from `first` on. `places` has their places among the next layer's movers.
    void solve(std::size_t mover, const MoverTurn& turn, std::size_t first, std::span<const std::size_t> places) {
        std::array<Leads, waiters_per_batch> leads{};
        solve_turns(turn.circuit, turn.real_wins, precision_, places.size(), [&](std::size_t pair) {
            const Layer& layer = values_.layer();
            leads[pair] = only_.empty() ? layer.leads({mover, first + pair})
                                        : only_[mover * layer.waiters().size() + first + pair];
            if (leads[pair].count == 0) return Series{};
            if (!std::is_same_v<Cell, float>) leads[pair] = unsettled(turn, places[pair], leads[pair]);
            gather_payoffs(turn, places[pair], negated(leads[pair]));
            return Series{payoffs_, room(starts_[pair], leads[pair].count)};
        });
        for (std::size_t pair = 0; pair < places.size(); ++pair) {
            const std::span values = room(starts_[pair], leads[pair].count);
            turn_around(values);
            values_.write({mover, first + pair}, leads[pair].first, values);
        }
    }

private:
    /// Those of the waiter's leads at which some ending leaves the game unsettled, and no zero wins it.
    /// `waiter` is the waiter's place among the movers of the next layer.
    [[nodiscard]] Leads unsettled(const MoverTurn& turn, std::size_t waiter, Leads leads) const {
        float most_won = 0;
        for (const Successor& it : turn.successors)
            most_won = std::max(most_won, next_.settled({waiter, it.place}).won);
        const Leads own = negated(leads);
        int first = own.end();
        int end = own.end();
        for (const auto& [place, least_points, most_points] : turn.successors) {
            const Leads stored = next_.stored({waiter, place});
            first = std::min(first, stored.first - most_points);
            const bool keeps_real = next_.settled({waiter, place}).won == most_won;
            if (least_points == 0 && keeps_real) end = std::min(end, stored.end());
        }
        first = std::max(first, own.first);
        return negated({first, std::max(end - first, 0)});
    }

    /// Room in `buffer` for `count` numbers, which the rest of the kernel's last vector follows.
    static std::span<float> room(std::vector<float>& buffer, std::size_t count) {
        if (buffer.size() < count + max_lanes) buffer.resize(count + max_lanes);
        return {buffer.data(), count};
    }

    /// Finds what each ending is worth at each of the mover's leads.
    void gather_payoffs(const MoverTurn& turn, std::size_t waiter, Leads leads) {
        assert(turn.successors.size() <= series_.size());
        for (std::size_t used = 0; const Successor& successor : turn.successors) {
            const std::span series = room(series_[used++], leads.count + successor.most_points);
            next_.read({waiter, successor.place}, leads.first, series);
        }
        payoffs_.clear();
        for (const auto& [claim, score, successor] : turn.exits)
            payoffs_.push_back({claim, &series_[successor][score]});
    }

    SolvedValues<Cell>& values_;
    const LayerValues& next_;
    Precision precision_;
    std::span<const Leads> only_;
    std::vector<Payoff> payoffs_;
    std::array<std::vector<float>, max_rows + 1> series_;  ///< G may leave two columns: with a generala or without.
    std::array<std::vector<float>, waiters_per_batch> starts_;
};

/// Whether the layer is one of those to keep.
bool is_kept(const Layer& layer, const InductionOptions& options) {
    return std::ranges::count(options.kept, layer.turns_left()) > 0;
}

/// Solves a layer from the next, and frees that one as it goes if it is `spent`. Threads take a batch of waiters at
/// a time: all of its pairs read the same small part of the next layer, which no other pair reads.
template <class Cell>
void solve_layer(SolvedValues<Cell>& values, const LayerValues& next, SolvedValues<Cell>* spent,
                 const InductionOptions& options, const Progress& progress) {
    const Layer& layer = values.layer();
    std::vector<MoverTurn> turns;
    turns.reserve(layer.movers().size());
    for (const Side& mover : layer.movers()) turns.push_back(turn_of(mover, next.layer()));

    std::vector<std::size_t> places;
    places.reserve(layer.waiters().size());
    for (const Side& waiter : layer.waiters()) places.push_back(place_of(waiter.column, next.layer().movers()));

    // Small layers have smaller batches, so that every thread gets some.
    std::size_t states = options.only.empty() ? layer.size() : 0;
    for (const Leads leads : options.only) states += leads.count;
    const std::size_t threads = std::clamp<std::size_t>(states / states_per_thread, 1, std::max(options.threads, 1));
    const std::size_t batch_size =
        threads == 1 ? waiters_per_batch : std::clamp<std::size_t>(places.size() / (4 * threads), 1, waiters_per_batch);
    const Precision precision =
        is_kept(layer, options) ? std::min(options.precision, Precision::shorts) : options.precision;
    const std::size_t batches = (places.size() + batch_size - 1) / batch_size;
    std::vector<PairSolver<Cell>> solvers(threads, {values, next, precision, options.only});
    for_each_in_parallel(batches, static_cast<int>(threads), [&](std::size_t index, int thread) {
        if (options.stop.stop_requested()) return;
        const std::size_t first = index * batch_size;
        if (thread == 0) progress(static_cast<double>(first) / static_cast<double>(places.size()));
        const auto batch = std::span(places).subspan(first, std::min(batch_size, places.size() - first));
        for (std::size_t mover = 0; mover < turns.size(); ++mover)
            solvers[thread].solve(mover, turns[mover], first, batch);
        if (spent == nullptr) return;
        for (const std::size_t place : batch) spent->release(place);
    });
}

/// `solve_layers`, keeping each value in a `Cell`.
template <class Cell>
std::unique_ptr<LayerValues> solve_layers_in(std::span<const Layer> layers, const LayerValues* after,
                                             const InductionOptions& options) {
    double total = 0;
    for (const Layer& layer : layers) total += static_cast<double>(layer.size());
    double done = 0;
    std::unique_ptr<SolvedValues<Cell>> solved;
    for (std::size_t left = layers.size(); left > 0; --left) {
        auto values = std::make_unique<SolvedValues<Cell>>(layers[left - 1]);
        const auto size = static_cast<double>(values->layer().size());
        const auto report = [&](double part) {
            if (options.progress) options.progress((done + part * size) / total);
        };
        if (after == nullptr) {
            values->write({0, 0}, 0, std::array{0.5F});  // On full sheets, only a tie is not settled.
        } else {
            solve_layer(*values, *after, solved.get(), options, report);
        }
        if (options.stop.stop_requested()) return nullptr;
        solved = std::move(values);
        after = solved.get();
        if (is_kept(solved->layer(), options)) options.keep(*solved);
        done += size;
    }
    return solved;
}

}  // namespace

Precision precision_for(const Rules& rules) {
    // Errors grow with what a common throw can win. Five dice alike hardly count.
    constexpr int most_points = 60;
    const auto is_modest = [&](Row row) { return most_in(row, rules) <= most_points; };
    const bool fits = std::ranges::all_of(std::array{Row::escalera, Row::full, Row::poker}, is_modest);
    return fits ? Precision::dithered_shorts : Precision::floats;
}

std::unique_ptr<LayerValues> solve_layers(std::span<const Layer> layers, const LayerValues* after,
                                          const InductionOptions& options) {
    if (!options.is_compact) return solve_layers_in<float>(layers, after, options);
    return solve_layers_in<std::uint16_t>(layers, after, options);
}

}  // namespace sobremesa::generala
