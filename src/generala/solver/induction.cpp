// Feeds the kernel with one pair of columns at a time, at all of its leads.
#include "generala/solver/induction.hpp"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <future>
#include <utility>

namespace sobremesa::generala {
namespace {

/// A thread is worth starting for this many states.
constexpr std::size_t states_per_thread = 20'000;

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
    const TurnGraph* graph = nullptr;
    bool real_wins = false;
    std::vector<Successor> successors;
    std::vector<Exit> exits;  ///< In the order of their claims.
};

/// The turn of a mover of the layer that comes before `next`.
MoverTurn turn_of(const Side& mover, const Layer& next) {
    MoverTurn turn{&graph_of(mover.column, next.rules()), mover.real_wins, {}, {}};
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

/// Solves pairs of columns of one layer. Each thread has its own.
class PairSolver {
public:
    /// A solver for the layer that comes before `next`.
    PairSolver(const LayerValues& next, Precision precision) : next_(next), precision_(precision) {}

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

    /// The waiter's value at each of the waiter's leads. It lasts until the next call.
    std::span<const float> solve(const MoverTurn& turn, std::size_t waiter, Leads leads) {
        if (leads.count == 0) return {};
        gather_payoffs(turn, waiter, negated(leads));
        float* const starts = room(starts_, leads.count);
        solve_turns(*turn.graph, payoffs_, turn.real_wins, precision_, {starts, starts + leads.count});
        const std::span values(starts, leads.count);
        std::ranges::reverse(values);
        for (float& value : values) value = 1 - value;
        return values;
    }

private:
    /// Room in `buffer` for `count` numbers, and for the rest of the kernel's last vector.
    static float* room(std::vector<float>& buffer, std::size_t count) {
        if (buffer.size() < count + max_lanes) buffer.resize(count + max_lanes);
        return buffer.data();
    }

    /// Finds what each ending is worth at each of the mover's leads.
    void gather_payoffs(const MoverTurn& turn, std::size_t waiter, Leads leads) {
        assert(turn.successors.size() <= series_.size());
        for (std::size_t used = 0; const Successor& successor : turn.successors) {
            const std::size_t length = leads.count + successor.most_points;
            next_.read({waiter, successor.place}, leads.first, {room(series_[used++], length), length});
        }
        payoffs_.clear();
        for (const auto& [claim, score, successor] : turn.exits)
            payoffs_.push_back({claim, &series_[successor][score]});
    }

    const LayerValues& next_;
    Precision precision_;
    std::vector<Payoff> payoffs_;
    std::array<std::vector<float>, max_rows + 1> series_;  ///< G may leave two columns: with a generala or without.
    std::vector<float> starts_;
};

/// Whether the layer is one of those to keep.
bool is_kept(const Layer& layer, const InductionOptions& options) {
    return std::ranges::count(options.kept, layer.turns_left()) > 0;
}

/// Solves a layer from the next, and frees that one as it goes if it is `spent`. Threads take one waiter at a time:
/// all of its pairs read the same small part of the next layer, which no other pair reads.
template <class Cell>
void solve_layer(SolvedValues<Cell>& values, const LayerValues& next, SolvedValues<Cell>* spent,
                 const InductionOptions& options, const Progress& progress) {
    const Layer& layer = values.layer();
    std::vector<MoverTurn> turns;
    turns.reserve(layer.movers().size());
    for (const Side& mover : layer.movers()) turns.push_back(turn_of(mover, next.layer()));

    const std::size_t waiters = layer.waiters().size();
    std::atomic<std::size_t> taken = 0;
    const auto work = [&](const Progress& report) {
        PairSolver solver(next, is_kept(layer, options) ? Precision::floats : options.precision);
        for (std::size_t waiter = taken++; waiter < waiters && !options.stop.stop_requested(); waiter = taken++) {
            if (report) report(static_cast<double>(waiter) / static_cast<double>(waiters));
            const std::size_t next_mover = place_of(layer.waiters()[waiter].column, next.layer().movers());
            for (std::size_t mover = 0; mover < turns.size(); ++mover) {
                Leads leads = layer.leads({mover, waiter});
                if (options.is_compact) leads = solver.unsettled(turns[mover], next_mover, leads);
                values.write({mover, waiter}, leads.first, solver.solve(turns[mover], next_mover, leads));
            }
            if (spent != nullptr) spent->release(next_mover);
        }
    };
    const std::size_t useful = std::min(waiters, layer.size() / states_per_thread);
    std::vector<std::future<void>> helpers;  // Unlike threads, they hand on a failure to find memory.
    for (int thread = 1; thread < options.threads && std::cmp_less(thread, useful); ++thread) {
        helpers.push_back(std::async(std::launch::async, work, Progress()));
    }
    work(progress);
    for (std::future<void>& helper : helpers) helper.get();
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

std::unique_ptr<LayerValues> solve_layers(std::span<const Layer> layers, const LayerValues* after,
                                          const InductionOptions& options) {
    if (!options.is_compact) return solve_layers_in<float>(layers, after, options);
    return solve_layers_in<std::uint16_t>(layers, after, options);
}

}  // namespace sobremesa::generala
