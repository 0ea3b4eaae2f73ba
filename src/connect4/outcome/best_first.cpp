// Each branch has the *work* that is thought to be left in showing a yes, and a no: the forecast's nodes over its
// chance, at a power below 1. A yes takes the work of the easiest move. A no takes that of all the moves together, or
// of all the parts of one offer. Only open branches are kept, so the tree stays small.
#include "connect4/outcome/best_first.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

namespace sobremesa::connect4::outcome {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();

/// The power, which makes the number of moves count for more beside the dearest.
constexpr float power = 0.6F;
/// A new branch with less work than this is tried depth-first, for so many times the nodes that it should take.
constexpr float cheap_work = 12;
constexpr float cheap_margin = 4;
/// Offers are looked for where a no takes so much work, and splits at every border where it takes the second.
constexpr float work_for_offers = 12;
constexpr float work_for_borders = 64;
constexpr int most_offers = 3;
/// An offer is worked on unless a yes looks so many times easier.
constexpr float lead_of_offers = 2.3F;
/// A forecast is trusted less as the nodes spent on it pass so many: at one power for a move, and another for a group.
constexpr float patience = 512;
constexpr float move_weariness = 0.25F;
constexpr float group_weariness = 0.3F;
/// A move's work is halved by so much of its depth-first priority.
constexpr float priority_to_halve = 2000;
/// A branch is chosen for so many nodes, and one more for each few that it has had.
constexpr std::uint64_t least_turn = 24;
constexpr std::uint64_t spent_per_turn = 8;
/// Forecasts take time, so two count as a node.
constexpr std::uint64_t forecasts_per_node = 2;

/// The work of an answer that would take so many `bits`, and has these log-odds. It is never 0 or endless.
float work_of(float bits, float log_odds) {
    constexpr float most_bits = 100;
    return std::exp2(power * std::min(bits + std::log2(1 + std::exp(-log_odds)), most_bits));
}

/// What the nodes `spent` multiply work by.
float weariness(std::uint64_t spent, float exponent) {
    return std::pow(1 + static_cast<float>(spent) / patience, exponent);
}

}  // namespace

/// The moves of a contest, or the parts of an offer.
struct BestFirst::Group {
    /// Adds up its branches.
    void tally();
    /// The open branch that is likeliest to give a yes soon. Where there is none to be had, all are needed anyway.
    Branch& likeliest();

    std::vector<Branch> branches;
    float work_for_yes = endless;
    float work_for_no = 0;
    std::uint64_t spent = 0;
    float weary = 1;
};

/// A question in the tree.
struct BestFirst::Branch {
    /// Takes the work from the question's answer.
    void close() {
        work_for_yes = question.answer == Answer::yes ? 0 : endless;
        work_for_no = question.answer == Answer::yes ? endless : 0;
        groups = std::vector<Group>();
    }

    Question question;
    float work_for_yes = 0;  ///< Like the answer, for the asker.
    float work_for_no = 0;
    float reluctance = 1;  ///< What its priority multiplies its work by.
    float weary = 1;
    std::uint64_t spent = 0;
    bool has_offers = false;
    std::vector<Group> groups;  ///< The moves, and then the offers.
};

void BestFirst::Group::tally() {
    work_for_yes = endless;
    work_for_no = 0;
    for (const Branch& branch : branches) {
        work_for_yes = std::min(work_for_yes, branch.work_for_yes);
        work_for_no += branch.work_for_no;
    }
}

BestFirst::Branch& BestFirst::Group::likeliest() {
    return *std::ranges::min_element(
        branches, {}, [](const Branch& branch) { return branch.work_for_yes * branch.reluctance * branch.weary; });
}

Answer BestFirst::search(const Contest& contest, Budget& budget) {
    Question question = ask(contest);
    std::ignore = memory_.recall({&question, 1});
    Branch root = branch_of(question);
    // Nodes are taken from the budget before they are spent, and a turn may run over.
    std::int64_t allowed = 0;
    do {
        const int granted = budget.take_nodes();
        if (granted == 0) break;
        allowed += granted;
        if (allowed > 0 && root.question.answer == Answer::open)
            allowed -= static_cast<std::int64_t>(advance(root, {}, static_cast<std::uint64_t>(allowed)));
    } while (root.question.answer == Answer::open);
    budget.return_nodes(static_cast<int>(std::max<std::int64_t>(allowed - 1, 0)));
    return root.question.answer;
}

Answer BestFirst::search(const Contest& contest, const Limits& limits, std::uint64_t* nodes) {
    const std::stop_token never;
    const SolveCallback no_progress;
    Budget budget(limits, never, no_progress);
    const Answer answer = search(contest, budget);
    if (nodes != nullptr) *nodes += budget.nodes();
    return answer;
}

BestFirst::Branch BestFirst::branch_of(const Question& question) {
    Branch branch{question};
    if (question.answer != Answer::open) {
        branch.close();
        return branch;
    }
    const Forecast forecast = memory_.foresee(question);
    branch.work_for_yes = work_of(forecast.bits_if_yes, forecast.log_odds);
    branch.work_for_no = work_of(forecast.bits_if_no, -forecast.log_odds);
    return branch;
}

std::uint64_t BestFirst::advance(Branch& branch, Path path, std::uint64_t nodes) {
    const std::uint64_t before = branch.spent;
    // Another line may have led to the same contest since.
    std::ignore = memory_.recall({&branch.question, 1});
    if (branch.question.answer == Answer::open && branch.groups.empty()) branch.spent += open_up(branch, path);
    if (branch.question.answer != Answer::open) {
        branch.close();
        return branch.spent - before;
    }
    const bool is_new = before == 0;
    for (update(branch, path); branch.question.answer == Answer::open && !is_new && branch.spent - before < nodes;
         update(branch, path)) {
        const Group& moves = branch.groups.front();
        const float to_beat = std::min(moves.work_for_no, moves.work_for_yes * lead_of_offers) * moves.weary;
        if (!branch.has_offers && moves.work_for_no < moves.work_for_yes * lead_of_offers * moves.weary &&
            moves.work_for_no * moves.weary >= work_for_offers) {
            branch.spent += add_offers(branch);
            continue;
        }
        Group& group = *std::ranges::min_element(branch.groups, {}, [&](const Group& any) {
            return &any == &moves ? to_beat : any.work_for_no * any.weary;
        });
        Branch& next = group.likeliest();
        const std::uint64_t turn = std::min(least_turn + next.spent / spent_per_turn, before + nodes - branch.spent);
        const std::uint64_t taken = advance(next, path.into(branch.question), turn);
        branch.spent += taken;
        group.spent += taken;
        next.weary = weariness(next.spent, move_weariness);
        group.weary = weariness(group.spent, group_weariness);
        group.tally();
    }
    return branch.spent - before;
}

std::uint64_t BestFirst::open_up(Branch& branch, Path path) {
    Question& question = branch.question;
    std::uint64_t nodes = 0;
    if (const float work = std::min(branch.work_for_yes, branch.work_for_no); work < cheap_work) {
        nodes =
            depth_first_.search(question, path, static_cast<std::uint64_t>(cheap_margin * std::pow(work, 1 / power)));
        if (question.answer != Answer::open) return nodes;
    }
    Options options;
    if (list_options(question.contest, options) || memory_.recall(options.items())) {
        question.answer = question.turned(Answer::yes);
        memory_.keep(question, 1);
        return nodes + 1;
    }
    Group& moves = branch.groups.emplace_back();
    moves.branches.reserve(options.count);
    for (const Question& move : options.items()) {
        if (move.answer != Answer::open) continue;
        const auto priority = static_cast<float>(depth_first_.priority(move, path.into(question)));
        moves.branches.emplace_back(branch_of(move)).reluctance = std::exp2(-priority / priority_to_halve);
    }
    moves.tally();
    return nodes + 1 + moves.branches.size() / forecasts_per_node;
}

std::uint64_t BestFirst::add_offers(Branch& branch) {
    branch.has_offers = true;
    offers_.clear();
    list_offers(branch.question.contest,
                branch.groups.front().work_for_no >= work_for_borders ? Breadth::borders : Breadth::columns, offers_);
    Group group;
    for (Offer& offer : offers_) {
        const std::span parts = std::span(offer.parts).first(offer.count);
        if (memory_.recall(parts)) continue;
        group.branches.clear();
        for (const Question& part : parts) group.branches.push_back(branch_of(part));
        group.tally();
        // The same offer may be reached in two ways.
        const auto place = std::ranges::lower_bound(branch.groups.begin() + 1, branch.groups.end(), group.work_for_no,
                                                    {}, &Group::work_for_no);
        if (place - branch.groups.begin() > most_offers ||
            (place != branch.groups.end() && place->work_for_no == group.work_for_no))
            continue;
        branch.groups.insert(place, group);
        if (std::ssize(branch.groups) > most_offers + 1) branch.groups.pop_back();
        if (group.work_for_no == 0) break;
    }
    return 1 + offers_.size() / forecasts_per_node;
}

void BestFirst::update(Branch& branch, Path path) {
    const Group& moves = branch.groups.front();
    const float for_yes = moves.work_for_yes;
    const float for_no = std::ranges::min_element(branch.groups, {}, &Group::work_for_no)->work_for_no;
    branch.work_for_yes = branch.question.asker_moves ? for_yes : for_no;
    branch.work_for_no = branch.question.asker_moves ? for_no : for_yes;
    if (for_yes != 0 && for_no != 0) return;
    if (for_yes == 0 && moves.branches.size() > 1) {
        for (const Branch& move : moves.branches) depth_first_.learn(move.question, path.into(branch.question));
    }
    branch.question.answer = branch.question.turned(for_yes == 0 ? Answer::yes : Answer::no);
    memory_.keep(branch.question, branch.spent);
    branch.close();
}

}  // namespace sobremesa::connect4::outcome
