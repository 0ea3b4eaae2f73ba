// Each node tries the cheap ways first: the rules, the tables, the obvious offers, and only then its moves.
#include "connect4/outcome/depth_first.hpp"

#include <algorithm>
#include <utility>

namespace sobremesa::connect4::outcome {
namespace {

/// What adds to a move's priority.
constexpr int per_own_threat = 325;
constexpr int per_other_threat = -100;
constexpr int for_keeping_turn = 700;
constexpr int per_choice_left = -100;
constexpr int per_loophole_closed = 100;
constexpr int many_loopholes = 6;
constexpr HabitWeights habit_weights{360, 470, 230};

/// Smaller contests are not worth an offer.
constexpr int least_cells_for_offers = 10;
/// A part of an offer gets so many nodes, doubled for each few open cells.
constexpr std::uint64_t nodes_for_part = 4;
constexpr int cells_to_double = 4;

}  // namespace

std::uint64_t DepthFirst::search(Question& question, Path path, std::uint64_t most_nodes) {
    nodes_ = 0;
    last_node_ = most_nodes;
    solve(question, path);
    return nodes_;
}

int DepthFirst::priority(const Question& move, Path path) {
    const Contest& contest = move.contest;
    const int movers = count_cells(contest.mover_threats);
    const int rivals = count_cells(contest.rival_threats);
    const int common = habits_.at(path.player, path.trail).bonus(move.cell, habit_weights) +
                       per_choice_left * count_cells(contest.safe_moves());
    if (move.asker_moves) return common + for_keeping_turn + per_own_threat * movers + per_other_threat * rivals;
    const int closed = move.loopholes < 0 ? 0 : std::max(many_loopholes - move.loopholes, 0);
    return common + per_loophole_closed * closed + per_own_threat * rivals + per_other_threat * movers;
}

void DepthFirst::learn(const Question& move, Path path) {
    habits_.at(path.player, path.trail).learn(move.cell, move.answer == Answer::yes);
}

void DepthFirst::solve(Question& question, Path path) {
    const std::uint64_t before = nodes_;
    question.answer = question.turned(answer_of(question.contest, path.into(question)));
    if (question.answer != Answer::open) memory_.keep(question, nodes_ - before);
}

Answer DepthFirst::answer_of(const Contest& contest, Path path) {
    if (nodes_ >= last_node_) return Answer::open;
    ++nodes_;
    Options options;
    if (list_options(contest, options) || memory_.recall(options.items())) return Answer::yes;
    std::array<int, max_side + 1> ranking{};  // Each has its move in its low bits.
    constexpr int places = 16;
    std::size_t count = 0;
    for (std::size_t move = 0; move < options.count; ++move) {
        if (options.questions[move].answer == Answer::open) ranking[count++] = static_cast<int>(move);
    }
    if (count == 0 || yields_to_offer(contest, path)) return Answer::no;

    const std::span ranked = std::span(ranking).first(count);
    const auto move_of = [&](int rank) -> Question& { return options.questions[rank & (places - 1)]; };
    for (int& rank : ranked) rank += count > 1 ? places * priority(move_of(rank), path) : 0;
    std::ranges::sort(ranked, std::greater{});
    for (const int rank : ranked) {
        solve(move_of(rank), path);
        if (move_of(rank).answer == Answer::no) continue;
        if (move_of(rank).answer == Answer::yes && count > 1) {
            for (const int other : ranked) learn(move_of(other), path);
        }
        return move_of(rank).answer;
    }
    return Answer::no;
}

bool DepthFirst::yields_to_offer(const Contest& contest, Path path) {
    if (count_cells(contest.open) < least_cells_for_offers) return false;
    const std::size_t first = offers_.size();
    list_offers(contest, Breadth::obvious, offers_);
    const auto is_lost = [&](Question part) {  // A copy, since the search adds to the offers.
        if (memory_.recall({&part, 1}) || part.answer == Answer::no) return part.answer == Answer::no;
        const std::uint64_t share = nodes_for_part << (count_cells(part.contest.open) / cells_to_double);
        const std::uint64_t outer = std::exchange(last_node_, std::min(last_node_, nodes_ + share));
        solve(part, path);
        last_node_ = outer;
        return part.answer == Answer::no;
    };
    bool yields = false;
    for (std::size_t index = first; index < offers_.size() && !yields; ++index)
        yields = is_lost(offers_[index].parts[0]) && (offers_[index].count == 1 || is_lost(offers_[index].parts[1]));
    offers_.resize(first);
    return yields;
}

}  // namespace sobremesa::connect4::outcome
