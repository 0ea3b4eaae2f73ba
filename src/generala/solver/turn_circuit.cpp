// Walks the handfuls as a solver would, but notes down each operation in place of doing it.
#include "generala/solver/turn_circuit.hpp"

#include <algorithm>
#include <bitset>
#include <cassert>
#include <iterator>
#include <map>
#include <mutex>
#include <span>
#include <tuple>
#include <unordered_map>

namespace sobremesa::generala {
namespace {

/// What a column pays for. It is all that a circuit depends on.
struct Prizes {
    std::array<bool, face_count> faces{};
    std::array<bool, pattern_count + 1> patterns{};  ///< `none` is never paid.
    Straight straight = Straight::any;

    /// Whether some open row pays for the pattern.
    [[nodiscard]] bool pays(Pattern pattern) const { return patterns[static_cast<std::size_t>(pattern)]; }

    auto operator<=>(const Prizes&) const = default;
};

/// Whether the dice may yet become an escalera.
bool fits_run(const Dice& dice, Straight straight) {
    static const auto runs = [] {
        std::map<Straight, std::vector<Dice>> found;
        for (const Straight kind : {Straight::plain, Straight::ace, Straight::wild, Straight::any}) {
            for (const Handful& roll : handfuls().subspan(keep_count)) {
                if (pattern_of(roll.dice, kind) == Pattern::run) found[kind].push_back(roll.dice);
            }
        }
        return found;
    }();
    return std::ranges::any_of(runs.at(straight), [&](const Dice& run) { return run.contains(dice); });
}

/// Whether keeping these dice after `roll` can be better than keeping any fewer of them. These cases were found by
/// trying random worths, and a test holds them against the whole graph.
bool is_worth_keeping(const Dice& keep, int roll, const Prizes& prizes) {
    Dice one_of_each;
    int closed_dice = 0;
    bool has_open_pair = false;
    for (int face = 1; face <= face_count; ++face) {
        if (keep.count(face) > 0) one_of_each.add(face);
        if (!prizes.faces[face - 1]) closed_dice += keep.count(face);
        has_open_pair = has_open_pair || (prizes.faces[face - 1] && keep.count(face) > 1);
    }
    const int alike = keep.most_alike();
    const int others = keep.size() - alike;
    const bool has_two_faces = one_of_each.size() == 2;
    const bool wants_full = prizes.pays(Pattern::full);
    if (closed_dice == 0) return true;
    // Dice alike, perhaps with one more that scores in its own row if they fail.
    const bool wants_alike = wants_full || prizes.pays(Pattern::poker) || prizes.pays(Pattern::five_alike);
    if (wants_alike && alike > 1 && others <= 1 && closed_dice == alike) return true;
    if (wants_full && has_two_faces && keep.size() == dice_count - 1) return true;
    if (!prizes.pays(Pattern::run)) return false;
    // With two throws to come, a pair may be kept beside part of an escalera until the next shows which to go for.
    const bool hedges = roll == 1 && (has_open_pair || (wants_full && has_two_faces));
    return fits_run(hedges ? one_of_each : keep, prizes.straight);
}

/// A set of claims and of one roll's means.
using Choices = std::bitset<claim_count + keep_count>;

/// A claim, or the result of a gate.
struct Signal {
    Gate kind = Gate::best;
    bool is_odd = false;
    std::vector<int> inputs;  ///< By their places among the signals.
    Choices choices;          ///< Those that it is the best of.
};

/// The inputs of a mean of six signals: the commonest, once, and then the others.
std::vector<int> without_repeats(const std::array<int, face_count>& six) {
    const int commonest = std::ranges::max(six, {}, [&](int signal) { return std::ranges::count(six, signal); });
    std::vector<int> inputs{commonest};
    std::ranges::remove_copy(six, std::back_inserter(inputs), commonest);
    return inputs;
}

/// Finds the signals of a turn, from the last roll to the first.
class Wiring {
public:
    /// Wires the whole turn.
    explicit Wiring(const Prizes& prizes) : prizes_(prizes), signals_(claim_count) {
        for (std::vector<int>& choices : within_) choices.reserve(std::size_t{4} * face_count);
        for (int claim = 0; claim < claim_count; ++claim) signals_[claim].choices.set(claim).set(zero_claim);
        for (int face = 1; face <= face_count; ++face) {
            for (int count = 2; count <= dice_count; ++count)
                signals_[count_claim(face, count)].choices |= signals_[count_claim(face, count - 1)].choices;
        }
        for (int roll = rolls_per_turn; roll >= 1; --roll) {
            if (roll < rolls_per_turn) take_means(roll);
            choose(roll);
        }
        add_up_rolls();
    }

    /// The claims, and then the gates.
    [[nodiscard]] const std::vector<Signal>& signals() const { return signals_; }
    /// The sums of the first rolls, each with the ways of one of its rolls.
    [[nodiscard]] const std::vector<std::pair<int, int>>& sums() const { return sums_; }

private:
    /// Adds a gate, and returns its signal.
    int add(Gate kind, std::vector<int> inputs, const Choices& choices = {}, bool is_odd = false) {
        signals_.push_back({kind, is_odd, std::move(inputs), choices});
        return static_cast<int>(signals_.size()) - 1;
    }

    /// Gives each keep the mean of what one more die may make of it.
    void take_means(int roll) {
        std::map<std::array<int, face_count>, int> known;
        for (int keep = keep_count - 1; keep >= 0; --keep) {
            std::array<int, face_count> six = handfuls()[keep].larger;
            for (int& grown : six) grown = worth_[grown];
            std::ranges::sort(six);
            const auto [mean, is_new] = known.try_emplace(six);
            const bool is_odd = (roll + handfuls()[keep].dice.size()) % 2 == 1;
            if (is_new) mean->second = add(Gate::mean, without_repeats(six), Choices().set(claim_count + keep), is_odd);
            worth_[keep] = mean->second;
        }
    }

    /// What may be done with exactly these dice after `roll`, and with no fewer of them.
    void add_own_choices(int handful, int roll, std::vector<int>& choices) const {
        const Dice& dice = handfuls()[handful].dice;
        if (roll < rolls_per_turn && handful < keep_count) {
            // Keeping the dice of a face is worth no less than scoring them.
            if (is_worth_keeping(dice, roll, prizes_)) choices.push_back(worth_[handful]);
            return;
        }
        if (handful == 0) choices.push_back(zero_claim);
        for (int face = 1; face <= face_count && handful > 0; ++face) {
            if (prizes_.faces[face - 1] && dice.count(face) == dice.size())
                choices.push_back(count_claim(face, dice.size()));
        }
        if (handful < keep_count) return;
        const Pattern pattern = pattern_of(dice, prizes_.straight);
        if (prizes_.pays(pattern))
            choices.push_back(pattern_claim(pattern, roll == 1 && pattern != Pattern::five_alike));
        // A Real may win though no row pays for it, or be left out though one does.
        if (roll == 1 && pattern == Pattern::five_alike) choices.push_back(generala_real_claim);
    }

    /// Gives each roll the best of its choices. A handful hands its own on to those with one more die, as at most two
    /// signals: a gate for only two would cost more than it saves.
    void choose(int roll) {
        bests_.clear();
        for (std::vector<int>& choices : within_) choices.clear();
        for (int handful = 0; handful < handful_count; ++handful) {
            std::vector<int>& choices = within_[handful];
            add_own_choices(handful, roll, choices);
            drop_covered(choices);
            if (handful >= keep_count) {
                worth_[handful] = best_of(choices);
                continue;
            }
            if (choices.size() > 2) choices.assign(1, best_of(choices));
            for (const int grown : handfuls()[handful].larger)
                within_[grown].insert(within_[grown].end(), choices.begin(), choices.end());
        }
    }

    /// The choices that some of the signals are the best of.
    [[nodiscard]] Choices choices_of(std::span<const int> some) const {
        Choices all;
        for (const int signal : some) all |= signals_[signal].choices;
        return all;
    }

    /// Removes the signals that add no choice to the rest, the oldest first.
    void drop_covered(std::vector<int>& some) const {
        std::ranges::sort(some);
        some.erase(std::ranges::unique(some).begin(), some.end());
        const Choices all = choices_of(some);
        for (std::size_t place = 0; place < some.size();) {
            const std::span view(some);
            const bool is_covered = (choices_of(view.first(place)) | choices_of(view.subspan(place + 1))) == all;
            if (is_covered) {
                some.erase(some.begin() + static_cast<int>(place));
            } else {
                ++place;
            }
        }
    }

    /// The signal that is the best of some.
    int best_of(std::span<const int> some) {
        if (some.size() == 1) return some.front();
        const Choices all = choices_of(some);
        if (const auto known = bests_.find(all); known != bests_.end()) return known->second;
        std::vector<int> inputs(some.begin(), some.end());
        if (some.size() > Gates::max_inputs) {
            inputs.resize(Gates::max_inputs);
            inputs.back() = best_of(some.subspan(Gates::max_inputs - 1));
        }
        return bests_[all] = add(Gate::best, std::move(inputs), all);
    }

    /// Adds up, six at a time, the first rolls that fall in as many ways. Five alike are worth too much for that.
    void add_up_rolls() {
        std::map<int, int> ways_of;
        for (int roll = keep_count; roll < handful_count; ++roll) ways_of[worth_[roll]] += handfuls()[roll].ways;
        std::map<int, std::vector<int>> by_ways;
        for (const auto& [signal, ways] : ways_of) {
            if (signals_[signal].choices.test(generala_real_claim)) {
                sums_.emplace_back(signal, ways);
            } else {
                by_ways[ways].push_back(signal);
            }
        }
        for (const auto& [ways, rolls] : by_ways) {
            for (auto first = rolls.begin(); first != rolls.end();) {
                const auto end = std::ranges::next(first, Gates::max_inputs, rolls.end());
                sums_.emplace_back(end == first + 1 ? *first : add(Gate::sum, {first, end}), ways);
                first = end;
            }
        }
    }

    Prizes prizes_;
    std::vector<Signal> signals_;
    std::array<int, handful_count> worth_{};              ///< The latest signal of each handful.
    std::array<std::vector<int>, handful_count> within_;  ///< What each handful may choose from after one roll.
    std::unordered_map<Choices, int> bests_;              ///< The gates that choose after one roll.
    std::vector<std::pair<int, int>> sums_;
};

/// Orders gates, and their inputs, so that as many as can be have the same first input as the one before.
void share_inputs(std::span<int> gates, std::vector<Signal>& signals) {
    const auto may_be_first = [&](int gate) {
        const std::span inputs(signals[gate].inputs);
        return signals[gate].kind == Gate::mean && inputs.size() < face_count ? inputs.first(1) : inputs;
    };
    std::vector<int> readers(signals.size());
    for (const int gate : gates) {
        for (const int input : may_be_first(gate)) ++readers[input];
    }
    while (!gates.empty()) {
        int shared = may_be_first(gates.front()).front();
        for (const int gate : gates) {
            for (const int input : may_be_first(gate)) shared = readers[input] > readers[shared] ? input : shared;
        }
        for (int& gate : std::span(gates)) {
            const std::span inputs = may_be_first(gate);
            const auto found = std::ranges::find(inputs, shared);
            if (found == inputs.end()) continue;
            std::swap(*found, inputs.front());
            for (const int input : inputs) --readers[input];
            std::swap(gate, gates.front());
            gates = gates.subspan(1);
        }
    }
}

/// Puts the gates that the result depends on in order, and gives each a slot that is free.
Circuit lay_out(const Wiring& wiring) {
    std::vector<Signal> signals = wiring.signals();
    std::vector<int> readers(signals.size());
    for (const auto& [signal, ways] : wiring.sums()) ++readers[signal];
    std::vector<int> stages(signals.size());  // Each gate runs as late as it can, counted back from 0.
    std::map<std::tuple<int, Gate, int, bool>, std::vector<int>> batches;
    for (int place = static_cast<int>(signals.size()) - 1; place >= claim_count; --place) {
        if (readers[place] == 0) continue;
        const Signal& signal = signals[place];
        for (const int input : signal.inputs) {
            ++readers[input];
            stages[input] = std::min(stages[input], stages[place] - 1);
        }
        batches[{stages[place], signal.kind, static_cast<int>(signal.inputs.size()), signal.is_odd}].push_back(place);
    }

    Circuit circuit;
    std::vector<Slot> slots(signals.size());
    for (Slot claim = 0; claim < claim_count; ++claim) slots[claim] = claim;
    std::vector<Slot> spare;
    for (Slot slot = max_slots - 1; slot >= claim_count; --slot) spare.push_back(slot);
    for (auto& [key, batch] : batches) {
        Gates& gates = circuit.gates.emplace_back(Gates{std::get<Gate>(key), std::get<2>(key), std::get<3>(key), {}});
        share_inputs(batch, signals);
        for (const int place : batch) {
            Wires& wires = gates.wires.emplace_back();
            for (int count = 0; const int input : signals[place].inputs) {
                wires.set(++count, slots[input]);
                if (--readers[input] == 0 && input >= claim_count) spare.push_back(slots[input]);
            }
            assert(!spare.empty());
            wires.set(0, slots[place] = spare.back());
            spare.pop_back();
        }
    }
    for (const auto& [signal, ways] : wiring.sums())
        circuit.first_rolls.push_back({slots[signal], static_cast<float>(ways)});
    return circuit;
}

}  // namespace

TurnCircuit circuit_of(Column column, const Rules& rules) {
    Prizes prizes;
    if (column.is_open(Row::escalera)) prizes.straight = rules.straight;
    TurnCircuit turn;
    for (Slot claim = 0; claim < claim_count; ++claim) turn.slot_of[claim] = claim;
    int name = 0;
    for (const auto& [claim, row, score] : endings_of(column, rules)) {
        for (int pattern = 0; pattern < pattern_count; ++pattern) {
            if (claim == pattern_claim(static_cast<Pattern>(pattern), false)) prizes.patterns[pattern] = true;
        }
        const int face = face_of(row);
        if (face <= 0) continue;
        if (claim == zero_claim) {
            // An open face takes the first name that is free among those that an escalera cannot tell from its own.
            const int part = part_in_run(face, prizes.straight);
            for (name = 1; prizes.faces[name - 1] || part_in_run(name, prizes.straight) != part;) ++name;
            prizes.faces[name - 1] = true;
        } else {
            turn.slot_of[claim] = static_cast<Slot>(count_claim(name, score / face));
        }
    }

    static std::mutex mutex;
    static std::map<Prizes, Circuit> circuits;
    const std::scoped_lock lock(mutex);
    auto known = circuits.find(prizes);
    if (known == circuits.end()) known = circuits.emplace(prizes, lay_out(Wiring(prizes))).first;
    turn.circuit = &known->second;
    return turn;
}

}  // namespace sobremesa::generala
