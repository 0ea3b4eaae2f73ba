// Merges the handfuls that a column cannot tell apart, and lists the steps between those that remain.
#include "generala/solver/turn_graph.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace sobremesa::generala {
namespace {

/// Which faces a run may lack: any, as E is filled; 1 or 6; or, with the ace straight, 2 as well.
enum class Runs { unwanted, plain, with_ace };

/// All that the graph depends on.
struct Outlook {
    unsigned open_faces = 0;  ///< Bit 0 is the row of ones.
    Runs runs = Runs::unwanted;

    /// Whether the row that adds up `face` is open.
    [[nodiscard]] bool is_open(int face) const { return (open_faces >> (face - 1) & 1U) != 0; }
    /// A number that is the same for faces that are interchangeable.
    [[nodiscard]] int kind_of(int face) const {
        if (is_open(face)) return face;
        const bool run_may_lack = face == 1 || face == 6 || (face == 2 && runs == Runs::with_ace);
        return runs == Runs::unwanted || run_may_lack ? 0 : -1;
    }
};

/// What the column sees in the dice: the kinds of their faces and how many show each, in no order.
auto likeness_of(const Dice& dice, Outlook outlook) {
    std::array<int, face_count> likeness{};
    for (int face = 1; face <= face_count; ++face) likeness[face - 1] = outlook.kind_of(face) * 10 + dice.count(face);
    std::ranges::sort(likeness);
    return likeness;
}

/// Collects steps into batches. Steps of one stage must not depend on each other.
class Batches {
public:
    /// Adds a step that gives `node` the best of `sources`, after the steps of all earlier stages.
    void add(int stage, Node node, std::vector<Node> sources) {
        std::ranges::sort(sources);
        sources.erase(std::ranges::unique(sources).begin(), sources.end());
        std::vector<Node>& steps = steps_[{stage, static_cast<int>(sources.size())}];
        steps.push_back(node);
        steps.insert(steps.end(), sources.begin(), sources.end());
    }

    /// The batches, in the order in which to run them.
    [[nodiscard]] std::vector<Maxima> in_order() const {
        std::vector<Maxima> batches;
        batches.reserve(steps_.size());
        for (const auto& [key, steps] : steps_) batches.push_back({key.second, steps});
        return batches;
    }

private:
    std::map<std::pair<int, int>, std::vector<Node>> steps_;  ///< By stage and number of sources.
};

/// Numbers the nodes, and returns the first handful of each.
std::vector<Handful> number_nodes(Outlook outlook, TurnGraph& graph) {
    std::vector<Handful> examples;
    std::map<std::array<int, face_count>, std::size_t> places;
    for (int number = 0; number < handful_count; ++number) {
        const Handful& handful = handfuls()[number];
        const auto [entry, is_new] = places.try_emplace(likeness_of(handful.dice, outlook), examples.size());
        if (is_new) examples.push_back({handful.dice, 0, handful.larger});
        examples[entry->second].ways += handful.ways;
        graph.node_of[number] = static_cast<Node>(claim_count + entry->second);
    }
    return examples;
}

/// The claims that a roll can make after the first throw.
std::vector<Node> claims_of(const Dice& roll, Outlook outlook) {
    std::vector<Node> claims{zero_claim};
    for (int face = 1; face <= face_count; ++face) {
        if (outlook.is_open(face) && roll.count(face) > 0) claims.push_back(count_claim(face, roll.count(face)));
    }
    if (const Pattern pattern = pattern_of(roll); pattern != Pattern::none) {
        claims.push_back(pattern_claim(pattern, false));
    }
    return claims;
}

/// Builds the graph.
TurnGraph build_graph(Outlook outlook) {
    TurnGraph graph;
    const std::vector<Handful> examples = number_nodes(outlook, graph);
    std::vector<std::vector<Node>> within(max_nodes);  // For each node: itself, and itself with one die less.
    Batches score;
    Batches choose;
    Batches add_bonus;
    for (Node node = claim_count; const auto& [dice, ways, larger] : examples) {
        within[node].push_back(node);
        if (dice.size() > 0) choose.add(dice.size(), node, within[node]);
        if (dice.size() < dice_count) {
            auto& next = graph.means.emplace_back();
            std::ranges::transform(larger, next.begin(), [&](int number) { return graph.node_of[number]; });
            for (const Node grown : next) within[grown].push_back(node);
        } else {
            graph.ways.push_back(static_cast<float>(ways));
            score.add(0, node, claims_of(dice, outlook));
            const Pattern pattern = pattern_of(dice);
            if (pattern != Pattern::none)
                add_bonus.add(0, node, {node, static_cast<Node>(pattern_claim(pattern, true))});
        }
        ++node;
    }
    graph.score = score.in_order();
    graph.choose = choose.in_order();
    graph.add_bonus = add_bonus.in_order();
    return graph;
}

}  // namespace

const TurnGraph& graph_of(Column column, Rules rules) {
    Outlook outlook;
    for (const Row row : rows_of(rules)) {
        if (face_of(row) > 0 && column.is_open(row)) outlook.open_faces |= 1U << (face_of(row) - 1);
    }
    if (column.is_open(Row::escalera)) outlook.runs = rules.ace_straight ? Runs::with_ace : Runs::plain;

    struct Built {
        std::once_flag once;
        TurnGraph graph;
    };
    static std::array<std::array<Built, 1U << face_count>, 3> graphs;
    Built& built = graphs[static_cast<std::size_t>(outlook.runs)][outlook.open_faces];
    std::call_once(built.once, [&] { built.graph = build_graph(outlook); });
    return built.graph;
}

}  // namespace sobremesa::generala
