// Goes forwards to find the leads of each pair that are needed and not yet known, and solves only those on the way
// back.
#include "generala/solver/bridge.hpp"

#include <algorithm>
#include <list>
#include <mutex>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "generala/solver/induction.hpp"

namespace sobremesa::generala {
namespace {

/// How much is remembered. A program of 32 bits is one in a browser, which has little room.
constexpr std::size_t most_bytes = std::size_t{sizeof(void*) < 8 ? 4 : 64} << 20;

/// What is known of one pair of columns: its values at consecutive leads.
struct Run {
    /// Those leads.
    [[nodiscard]] Leads leads() const { return {first, static_cast<int>(values.size())}; }
    /// The memory that it takes, with its place on a shelf.
    [[nodiscard]] std::size_t bytes() const { return values.empty() ? 0 : values.size() * sizeof(float) + 96; }

    int first = 0;
    std::vector<float> values;
    std::uint64_t last_question = 0;  ///< The last one that needed it.
};

/// The shortest run of leads that holds both.
Leads hull(Leads one, Leads other) {
    if (one.count <= 0 || other.count <= 0) return one.count > 0 ? one : other;
    const int first = std::min(one.first, other.first);
    return {first, std::max(one.end(), other.end()) - first};
}

/// Whether none of these runs has a lead.
bool are_empty(std::span<const Leads> runs) {
    return std::ranges::all_of(runs, [](Leads leads) { return leads.count == 0; });
}

/// The leads to solve so that the `known` ones hold the `needed`, and are still one run.
Leads missing(Leads needed, Leads known) {
    const Leads all = hull(known, needed);
    if (known.count == 0) return all;
    if (all.first == known.first) return {known.end(), all.end() - known.end()};
    return all.end() == known.end() ? Leads{all.first, known.first - all.first} : all;
}

/// In how many ways so many rows of a column can be open.
double ways_to_be_open(int open, const Rules& rules) {
    double ways = 1;
    for (int row = 0; row < open; ++row) ways *= static_cast<double>(std::ssize(rows_of(rules)) - row) / (row + 1);
    return ways;
}

/// A layer's values, as the runs of its pairs hold them.
class RunValues : public LayerValues {
public:
    /// A layer with no runs yet.
    explicit RunValues(const Layer& layer)
        : LayerValues(layer), runs_(layer.movers().size() * layer.waiters().size()) {}

    /// The run of a pair, or null if it is not needed.
    [[nodiscard]] Run*& run_of(Pair pair) { return runs_[index_of_pair(pair)]; }
    [[nodiscard]] Leads stored(Pair pair) const override {
        const Run* const run = runs_[index_of_pair(pair)];
        return run != nullptr ? run->leads() : Leads();
    }

private:
    void copy(Pair pair, int skipped, std::span<float> out) const override {
        std::copy_n(&runs_[index_of_pair(pair)]->values[skipped], out.size(), out.begin());
    }

    std::vector<Run*> runs_;
};

/// Calls `visit` with each pair of a layer, and its place in their order.
void for_each_pair(const Layer& layer, const auto& visit) {
    std::size_t place = 0;
    for (std::size_t mover = 0; mover < layer.movers().size(); ++mover) {
        for (std::size_t waiter = 0; waiter < layer.waiters().size(); ++waiter) visit(Pair{mover, waiter}, place++);
    }
}

/// The leads of each pair of the `next` layer that a turn leads to, from those `wanted` of each pair of `layer`.
std::vector<Leads> leads_after(const Layer& layer, std::span<const Leads> wanted, const Layer& next) {
    std::vector<Leads> needed(next.movers().size() * next.waiters().size());
    const std::size_t waiters = layer.waiters().size();
    for (std::size_t mover = 0; mover < layer.movers().size(); ++mover) {
        if (are_empty(wanted.subspan(mover * waiters, waiters))) continue;
        const Side& side = layer.movers()[mover];
        std::vector<Leads> points(next.waiters().size());  // What the turn may score, by the column that it leaves.
        for (const auto& [claim, row, score] : endings_of(side.column, layer.rules())) {
            if (claim == generala_real_claim && side.real_wins) continue;
            Leads& scores = points[place_of(side.column.after(row, score), next.waiters())];
            scores = hull(scores, {score, 1});
        }
        for (std::size_t place = 0; place < points.size(); ++place) {
            for (std::size_t waiter = 0; waiter < waiters && points[place].count > 0; ++waiter) {
                const Leads from = wanted[mover * waiters + waiter];
                const int first = std::max(1 - from.end() + points[place].first, -next.waiters()[place].most_to_come);
                const int end = std::min(points[place].end() - from.first, next.movers()[waiter].most_to_come + 1);
                Leads& to = needed[waiter * points.size() + place];
                if (from.count > 0 && first < end) to = hull(to, {first, end - first});
            }
        }
    }
    return needed;
}

/// The runs that have been solved. One thread at a time may use it.
class Recollection {
public:
    /// See `solve_bridge`.
    std::unique_ptr<LayerValues> answer(const Layer& layer, Shore shore, int threads) {
        make_room(layer.rules());
        ++question_;
        if (layer.turns_left() == 0) return solve_layers({&layer, 1}, nullptr, {});
        std::vector<Leads> needed;
        for_each_pair(layer, [&](Pair pair, std::size_t /*place*/) { needed.push_back(layer.leads(pair)); });
        const std::unique_ptr<RunValues> known = solve(layer, needed, shore, threads);
        auto copy = std::make_unique<SolvedValues<float>>(layer);  // The runs may be gone before it is read.
        for_each_pair(layer, [&](Pair pair, std::size_t /*place*/) {
            if (const Run* const run = known->run_of(pair)) copy->write(pair, run->first, run->values);
        });
        return copy;
    }

private:
    /// The runs of one layer of one game, by the codes of their columns.
    struct Shelf {
        Rules rules;
        std::uint64_t shore = 0;
        int turns_left = 0;
        std::unordered_map<int, Run> runs;
    };

    /// The shelf for a layer.
    Shelf& shelf_for(const Layer& layer, Shore shore) {
        const auto found = std::ranges::find_if(shelves_, [&](const Shelf& shelf) {
            return shelf.turns_left == layer.turns_left() && shelf.shore == shore.identity &&
                   shelf.rules == layer.rules();
        });
        if (found != shelves_.end()) return *found;
        return shelves_.emplace_back(Shelf{layer.rules(), shore.identity, layer.turns_left()});
    }

    /// The layer's values at the leads that are `needed` of each pair.
    std::unique_ptr<RunValues> solve(const Layer& layer, std::vector<Leads> needed, Shore shore, int threads) {
        auto known = std::make_unique<RunValues>(layer);
        Shelf& shelf = shelf_for(layer, shore);
        for_each_pair(layer, [&](Pair pair, std::size_t place) {
            if (needed[place].count == 0) return;
            Run& run = shelf.runs[layer.movers()[pair.mover].column.code() * Column::code_count +
                                  layer.waiters()[pair.waiter].column.code()];
            run.last_question = question_;
            known->run_of(pair) = &run;
            needed[place] = missing(needed[place], run.leads());
        });
        if (are_empty(needed)) return known;

        const Layer next = layer.next();
        const bool is_at_shore = shore.values != nullptr && shore.values->layer().turns_left() == next.turns_left();
        std::unique_ptr<LayerValues> later;
        if (next.turns_left() == 0) {
            later = solve_layers({&next, 1}, nullptr, {});
        } else if (!is_at_shore) {
            later = solve(next, leads_after(layer, needed, next), shore, threads);
        }
        const auto solved =
            solve_layers({&layer, 1}, later ? later.get() : shore.values, {.threads = threads, .only = needed});
        for_each_pair(layer, [&](Pair pair, std::size_t place) {
            if (needed[place].count > 0) extend(*known->run_of(pair), *solved, pair);
        });
        return known;
    }

    /// Adds a pair's values to its run.
    void extend(Run& run, const LayerValues& solved, Pair pair) {
        const Leads fresh = solved.stored(pair);
        const Leads all = hull(run.leads(), fresh);
        std::vector<float> values(all.count);
        if (!run.values.empty()) std::ranges::copy(run.values, &values[run.first - all.first]);
        solved.read(pair, fresh.first, std::span(values).subspan(fresh.first - all.first, fresh.count));
        bytes_ -= run.bytes();
        run.first = all.first;
        run.values = std::move(values);
        bytes_ += run.bytes();
    }

    /// Forgets some runs if there are too many, but none of the last question, as the next is often of the same game.
    /// First go those of other rules, and then those of the layers with most pairs, which are the least likely to
    /// return.
    void make_room(const Rules& rules) {
        if (bytes_ <= most_bytes) return;
        const auto rarity = [&](const Shelf& shelf) {
            return std::pair(shelf.rules != rules, ways_to_be_open(shelf.turns_left / 2, shelf.rules) *
                                                       ways_to_be_open((shelf.turns_left + 1) / 2, shelf.rules));
        };
        shelves_.sort([&](const Shelf& one, const Shelf& other) { return rarity(one) > rarity(other); });
        for (Shelf& shelf : shelves_) {
            for (auto run = shelf.runs.begin(); run != shelf.runs.end() && bytes_ > most_bytes - most_bytes / 16;) {
                const bool is_recent = run->second.last_question == question_;
                if (!is_recent) bytes_ -= run->second.bytes();
                run = is_recent ? std::next(run) : shelf.runs.erase(run);
            }
        }
        shelves_.remove_if([](const Shelf& shelf) { return shelf.runs.empty(); });
    }

    std::list<Shelf> shelves_;
    std::size_t bytes_ = 0;
    std::uint64_t question_ = 0;  ///< How many there have been.
};

}  // namespace

std::unique_ptr<LayerValues> solve_bridge(const State& root, const Rules& rules, Shore shore, int threads) {
    static std::mutex mutex;
    static Recollection shared;
    const Layer layer = Layer(root, rules).next();
    // A thread that finds it in use solves everything for itself, rather than wait.
    const std::unique_lock lock(mutex, std::try_to_lock);
    return lock ? shared.answer(layer, shore, threads) : Recollection().answer(layer, shore, threads);
}

}  // namespace sobremesa::generala
