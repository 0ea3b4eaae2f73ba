// One thread's search. Each node tries the cheap ways first: the rules that need no search, then the tables, and only
// then the children's own searches.
#include "connect4/solver/search.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace sobremesa::connect4 {
namespace {

/// More empty cells than any board has.
constexpr int never = max_side * max_side + 1;

/// Nearer than this to the horizon, ranking the children costs more than it saves.
constexpr int ranked_depth = 8;
/// Positions at least this many moves from the horizon go to the shared table, if their proof took so many nodes.
constexpr int shared_depth = 13;
constexpr std::uint64_t least_shared_cost = 3;
/// At least this many moves from the horizon, a thread leaves for later a child that another thread is searching.
constexpr int claimed_depth = 16;
/// Mirror images share a key up to this many discs. Later they hardly ever meet in one search.
constexpr int mirrored_discs = 20;
/// The shared table gets its first page after this many nodes, and another for each `nodes_per_page`. Most proofs are
/// wanted again soon or never, so a table that grew faster would save few nodes, and would be slower to reach.
constexpr std::uint64_t nodes_before_first_page = 32'768;
constexpr std::uint64_t nodes_per_page = 2'097'152;
/// A virtual machine can take this long to supply a page, so the table does not grow closer to a deadline.
constexpr std::chrono::milliseconds slowest_page{25};

/// The first child in a set of them.
int first_of(unsigned children) { return std::countr_zero(children); }

/// Whether a set of children has one at most. `std::has_single_bit` is a library call on plain x86-64.
bool is_single(unsigned children) { return (children & (children - 1)) == 0; }

}  // namespace

/// The work in progress on one node.
template <class Bits>
struct Search<Bits>::Frame {  // NOLINT(*-member-init): zeroing the arrays would cost as much as filling them.
    /// Starts on a node.
    Frame(const Node<Bits>& parent, int parent_goal, Trail moves)  // NOLINT(*-member-init)
        : node(parent), goal(parent_goal), trail(moves) {}

    /// Whether the node's player is to move in a child too, after forced moves.
    [[nodiscard]] bool keeps_turn(int child) const { return ((children.empties[child] ^ node.empties) & 1) == 0; }

    /// The cell of the move that leads to a child.
    [[nodiscard]] int cell_of(int child) const { return first_cell(children.first_move[child]); }

    /// The node's goal as a child's player sees it.
    [[nodiscard]] int goal_of(int child) const { return keeps_turn(child) ? goal : 1 - goal; }

    /// Bounds on a child's score, as the node's player sees them.
    [[nodiscard]] Bounds seen_from_node(int child, Bounds bounds) const { return keeps_turn(child) ? bounds : -bounds; }

    /// The most promising of some children. Each priority carries its child in its low bits, so one maximum finds both.
    [[nodiscard]] int best_of(unsigned candidates) const {
        if (is_single(candidates)) return first_of(candidates);
        std::int64_t best = std::numeric_limits<std::int64_t>::min();
        for (; candidates != 0; candidates &= candidates - 1) {
            const int child = first_of(candidates);
            best = std::max(best, children.priority[child] * std::int64_t{max_lanes} + child);
        }
        return static_cast<int>(static_cast<std::size_t>(best) % max_lanes);
    }

    /// Records a bound that decides a child. True if it reaches the goal.
    bool settle(int child, int score) {
        standing.score = std::max(standing.score, score);
        standing.open = score >= goal ? 1U << child : standing.open & ~(1U << child);
        return score >= goal;
    }

    /// Settles a child if what is `known` of its score decides it. True if it reaches the goal.
    bool settle_by(int child, Bounds known) {
        assert(known.lower <= known.upper);
        known = seen_from_node(child, known);
        if (known.lower >= goal) return settle(child, known.lower);
        const bool falls_short = known.upper < goal;  // A branch on it would be mispredicted.
        standing.score = std::max(standing.score, falls_short ? known.upper : standing.score);
        standing.open &= ~(unsigned{falls_short} << child);
        return false;
    }

    /// Whether a child reaches the goal, or none can.
    [[nodiscard]] bool is_settled() const { return standing.score >= goal || standing.open == 0; }

    Children<Bits> children;
    std::array<SkylineProofs<Bits>*, max_side> recent;  ///< Where each open child's recent proofs are.
    std::array<Outline<Bits>, max_side> keys;           ///< Each open child's key in the shared table, if `is_far`.
    std::array<const Bucket<Bits>*, max_side> buckets;  ///< The bucket of each such key, or null.
    bool is_far;                                        ///< Whether the shared table or the book may have the children.
    const Node<Bits>& node;
    int goal;
    Trail trail;
    Standing standing;
};

template <class Bits>
Search<Bits>::Search(SharedState<Bits>& shared, std::size_t table_bytes, Role role)
    : shared_(shared),
      layout_(shared.layout),
      expander_(choose_expander<Bits>(layout_.size)),
      recent_(table_bytes),
      role_(role),
      next_growth_(nodes_before_first_page),
      known_empties_(layout_.size.cells() - shared.known.most_discs()),
      counsel_(shared.layout, shared.guide) {}

template <class Bits>
std::optional<Proof> Search<Bits>::run(const Node<Bits>& root, int goal, Budget& budget,
                                       const std::stop_token& finished, std::uint64_t most_nodes) {
    budget_ = &budget;
    finished_ = finished;
    most_nodes_ = most_nodes;
    first_node_ = nodes_;
    nodes_to_check_ = 0;
    stopped_ = false;
    claims_.clear();  // An exception may have left some.
    horizon_ = horizon_of(goal);
    claimed_empties_ = finished.stop_possible() ? horizon_ + claimed_depth : never;

    const int score = prove(root, goal, {});
    budget.return_nodes(nodes_to_check_);
    if (stopped_) return std::nullopt;
    if (score < goal) return Proof{{.upper = score}};
    return Proof{{.lower = score}, last_column()};
}

template <class Bits>
int Search<Bits>::prove(const Node<Bits>& node, int goal, Trail trail) {
    assert((node.mover & node.rival) == 0 &&
           node.empties == layout_.size.cells() - count_cells(node.mover | node.rival));
    assert(node.moves != 0 && (node.moves & ~layout_.playable(node.mover | node.rival)) == 0);
    if (nodes_to_check_ == 0 && !check_limits()) return 0;
    --nodes_to_check_;
    ++nodes_;

    Frame frame(node, goal, trail);
    frame.standing = expander_.expand(layout_, node, goal, frame.children);
    if (!frame.is_settled()) {
        locate_children(frame);
        if (!recall_children(frame) && !look_up_children(frame)) choose_among_children(frame);
    }
    if (frame.standing.score >= goal) best_move_ = frame.children.first_move[first_of(frame.standing.open)];
    return frame.standing.score;
}

template <class Bits>
inline Outline<Bits> Search<Bits>::shared_key(const Frame& frame, int child) const {
    const Outline<Bits> key = frame.children.outline(child);
    return layout_.size.cells() - key.empties <= mirrored_discs ? key.folded(layout_) : key;
}

template <class Bits>
inline void Search<Bits>::locate_children(Frame& frame) {
    frame.is_far = frame.node.empties > std::min(shared_empties_, known_empties_);
    for (unsigned open = frame.standing.open; open != 0; open &= open - 1) {
        const int child = first_of(open);
        frame.recent[child] = &recent_.of(frame.children.outline(child));
        __builtin_prefetch(frame.recent[child]);
        if (!frame.is_far) continue;
        frame.keys[child] = shared_key(frame, child);
        frame.buckets[child] = shared_bucket(frame.keys[child]);
        if (frame.buckets[child] != nullptr) frame.buckets[child]->prefetch();
    }
}

template <class Bits>
inline bool Search<Bits>::recall_children(Frame& frame) {
    for (unsigned open = frame.standing.open; open != 0; open &= open - 1) {
        const int child = first_of(open);
        const Bounds known = frame.recent[child]->read(frame.children.outline(child));
        if (known != Bounds{} && frame.settle_by(child, known)) break;
    }
    return frame.is_settled();
}

template <class Bits>
inline bool Search<Bits>::look_up_children(Frame& frame) {
    // A browser ignores requests to prefetch. Reading all the buckets in a row at least makes their waits overlap.
    if constexpr (sizeof(void*) < 8) {
        for (unsigned open = frame.is_far ? frame.standing.open : 0; open != 0; open &= open - 1) {
            if (frame.buckets[first_of(open)] != nullptr) frame.buckets[first_of(open)]->touch();
        }
    }
    rank_children(frame);  // It fills the wait for the buckets.
    if (!frame.is_far) return false;
    for (unsigned open = frame.standing.open; open != 0; open &= open - 1) {
        const int child = first_of(open);
        Bounds known = frame.buckets[child] != nullptr ? frame.buckets[child]->read(frame.keys[child]) : Bounds{};
        if (frame.keys[child].empties >= known_empties_) [[unlikely]] {
            known = known & shared_.known.find(frame.children.mover[child], frame.children.rival[child]);
        }
        if (frame.settle_by(child, known)) break;
    }
    return frame.is_settled();
}

template <class Bits>
inline void Search<Bits>::rank_children(Frame& frame) {
    if (is_single(frame.standing.open)) return;
    if (frame.node.empties - horizon_ < ranked_depth) {
        std::fill_n(frame.children.priority.begin(), max_side, 0);
        return;
    }
    const Weights& weights = shared_.order.weights(frame.node.empties, frame.goal);
    expander_.rank(layout_, frame.node, weights, frame.standing.open, frame.children);
}

template <class Bits>
inline void Search<Bits>::choose_among_children(Frame& frame) {
    const unsigned choices = frame.standing.open;
    if (is_single(choices)) return search_children(frame);

    const Habits::View habits = habits_.at(frame.node.empties, frame.trail);
    const HabitWeights& weights = shared_.order.weights(frame.node.empties, frame.goal).habits;
    for (unsigned rest = choices; rest != 0; rest &= rest - 1) {
        frame.children.priority[first_of(rest)] += habits.bonus(frame.cell_of(first_of(rest)), weights);
    }
    const int depth = frame.node.empties - horizon_;
    const bool is_deep = depth >= Counsel<Bits>::least_depth;
    if (is_deep && counsel_.advise(frame.node, depth, budget_->nodes(), choices, frame.children)) {
        budget_->return_nodes(std::exchange(nodes_to_check_, 0));  // That took long, so the limits are due.
    }

    const std::uint64_t nodes_before = nodes_;
    search_children(frame);
    if (is_deep) counsel_.note_cost(depth, nodes_ - nodes_before);
    if (frame.standing.score < frame.goal) return;
    for (unsigned rest = choices; rest != 0; rest &= rest - 1) {
        habits.learn(frame.cell_of(first_of(rest)), first_of(rest) == first_of(frame.standing.open));
    }
}

template <class Bits>
inline void Search<Bits>::search_children(Frame& frame) {
    const bool in_company = frame.node.empties >= claimed_empties_;
    const unsigned all = frame.standing.open;
    unsigned postponed = 0;
    while (frame.standing.open != 0) {
        const unsigned untried = frame.standing.open & ~postponed;
        const int child = frame.best_of(untried != 0 ? untried : frame.standing.open);
        // Threads search the first child together, as it often settles the node, and share out the others.
        if (in_company && untried != 0 && frame.standing.open != all && is_claimed(frame, child)) {
            postponed |= 1U << child;
            continue;
        }
        const int score = in_company ? search_claimed_child(frame, child) : search_child(frame, child);
        if (stopped_) best_move_ = frame.children.first_move[child];
        if (stopped_ || frame.settle(child, score)) return;
    }
}

template <class Bits>
inline int Search<Bits>::search_child(const Frame& frame, int child) {
    const int goal = frame.goal_of(child);
    const std::uint64_t nodes_before = nodes_;
    const Node<Bits> node = frame.children.node(child);
    const int score = prove(node, goal, {frame.cell_of(child), frame.trail.last});
    if (stopped_) return 0;
    const Side side = score >= goal ? Side::lower : Side::upper;
    frame.recent[child]->write(frame.children.outline(child), score, side);
    const Bounds proved = bound_on(side, score);
    const std::uint64_t cost = nodes_ - nodes_before;
    if (node.empties >= shared_empties_ && cost >= least_shared_cost) {
        // The table may have got its first page since the children were located.
        const Outline<Bits> key = frame.is_far ? frame.keys[child] : shared_key(frame, child);
        shared_view_.bucket(key).write(key, proved, effort_of(cost));
    }
    if (cost >= DearProof::least_nodes && shared_.on_dear_proof) [[unlikely]] {
        shared_.on_dear_proof({node.mover, node.rival, proved, cost});
    }
    return frame.keeps_turn(child) ? score : -score;
}

template <class Bits>
bool Search<Bits>::is_claimed(const Frame& frame, int child) const {
    const std::uint64_t hash = shared_key(frame, child).hash();
    return shared_.claim(hash).load(std::memory_order_relaxed) == hash;
}

template <class Bits>
int Search<Bits>::search_claimed_child(const Frame& frame, int child) {
    const Claim claim{shared_key(frame, child), frame.goal_of(child)};
    // Another thread may have proved it since it was looked up.
    if (const auto known = shared_score(claim)) return frame.keeps_turn(child) ? *known : -*known;
    const std::uint64_t hash = claim.key.hash();
    shared_.claim(hash).store(hash, std::memory_order_relaxed);
    claims_.push_back(claim);
    const int score = search_child(frame, child);
    const std::optional<int> others_score = claims_.back().score;
    claims_.pop_back();
    shared_.claim(hash).store(0, std::memory_order_relaxed);
    if (!others_score) return score;
    stopped_ = false;
    return frame.keeps_turn(child) ? *others_score : -*others_score;
}

template <class Bits>
std::optional<int> Search<Bits>::shared_score(const Claim& claim) const {
    const Bucket<Bits>* const bucket = shared_bucket(claim.key);
    const Bounds known = bucket != nullptr ? bucket->read(claim.key) : Bounds{};
    if (!known.decides(claim.goal)) return std::nullopt;
    return known.lower >= claim.goal ? known.lower : known.upper;
}

template <class Bits>
bool Search<Bits>::is_overtaken() {
    for (Claim& claim : claims_) {
        claim.score = shared_score(claim);
        if (claim.score) return true;
    }
    return false;
}

template <class Bits>
bool Search<Bits>::check_limits() {
    if (role_ == Role::main) {
        budget_->report();
        if (nodes_ >= next_growth_ && budget_->has_time(slowest_page)) {
            shared_.table.grow();
            next_growth_ = nodes_ + nodes_per_page / static_cast<std::uint64_t>(shared_.threads);
        }
    }
    shared_view_ = shared_.table.view();
    shared_empties_ = shared_view_.pages > 0 ? horizon_ + shared_depth : never;
    const bool must_end = finished_.stop_requested() || nodes_ - first_node_ >= most_nodes_;
    nodes_to_check_ = must_end || is_overtaken() ? 0 : budget_->take_nodes();
    stopped_ = nodes_to_check_ == 0;
    return !stopped_;
}

template class Search<std::uint64_t>;
template class Search<Cells>;

}  // namespace sobremesa::connect4
