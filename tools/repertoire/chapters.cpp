// Choosing the rules' examples, and cutting the tree of openings into chapters.
#include "chapters.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "connect4/review/threats.hpp"
#include "search.hpp"

namespace sobremesa::connect4 {
namespace {

constexpr std::size_t most_in_a_chapter = 10;

/// How many moves two games begin with alike.
std::size_t common_moves(const Moves& one, const Moves& other) {
    return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
}

/// A position that could be an example of its rule. The clearest come first.
struct Candidate {
    bool is_bare = false;     ///< There is nothing to look at: no threat, or for the last rule, no odd row.
    std::ptrdiff_t ways = 1;  ///< How many columns win, where another could pass for the answer.
    std::size_t discs = 0;
    Moves moves;

    auto operator<=>(const Candidate&) const = default;
};

/// The position after some moves as a candidate, if its rule and no other gives its answer. One that is not
/// `foreseen` serves only for a rule that wins at once.
std::optional<Candidate> candidate_at(const Moves& moves, bool is_foreseen, Defences& defences) {
    using enum FinishingRule;
    const Ruling ruling = ruling_on(moves);
    const Position position(course_board, moves);
    const int column = ruling.columns.front();
    const bool wins_soon = ruling.rule == win || ruling.rule == fork;
    if ((!is_foreseen && !wins_soon) || (ruling.rule != on_top && column == moves.back())) return std::nullopt;
    if (ruling.rule == odd_row)
        return Candidate{(position.landing(column) & rows_of(position.shape(), 0)) == 0, 1, moves.size(), moves};
    if (ruling.columns.size() > 1) return std::nullopt;
    const auto wins = [&](int other) { return defences.wins_with(position, other); };
    return Candidate{ruling.cells == 0, wins_soon ? 1 : std::ranges::count_if(position.open_columns(), wins),
                     moves.size(), moves};
}

/// The candidates for each rule in the games of a repertoire.
std::map<FinishingRule, std::set<Candidate>> candidates_in(const Repertoire& repertoire, Defences& defences) {
    std::map<FinishingRule, std::set<Candidate>> found;
    for_each_turn(repertoire, defences, [&](const Moves& moves) {
        if (moves.empty()) return true;
        // Level 5 allows a four or two threats only at the very end, so those examples come from worse defences.
        Moves other = moves;
        for (const int column : Position(course_board, std::span(moves).first(moves.size() - 1)).open_columns()) {
            other.back() = column;
            if (Position(course_board, other).is_over() || repertoire.move_after(other).memory != nullptr) continue;
            if (const auto candidate = candidate_at(other, other == moves, defences))
                found[ruling_on(other).rule].insert(*candidate);
        }
        return true;
    });
    return found;
}

/// The clearest examples of each rule, from games that differ.
std::vector<Card> examples_in(const Repertoire& repertoire, Defences& defences) {
    using enum FinishingRule;
    constexpr std::size_t least_difference = 8;
    constexpr std::array<std::pair<FinishingRule, std::size_t>, finishing_rule_names.size()> wanted{
        {{on_top, 4}, {odd_row, 3}, {odd_threat, 3}, {avoid, 3}, {win, 2}, {block, 2}, {fork, 2}}};
    std::map<FinishingRule, std::set<Candidate>> found = candidates_in(repertoire, defences);
    std::vector<Card> cards;
    for (const auto& [rule, count] : wanted) {
        const std::size_t first = cards.size();
        for (const Candidate& candidate : found[rule]) {
            const auto is_alike = [&](const Card& card) {
                return common_moves(card.moves, candidate.moves) + least_difference > candidate.discs;
            };
            if (cards.size() - first < count && std::ranges::none_of(std::span(cards).subspan(first), is_alike))
                cards.push_back({chapter_of(rule), candidate.moves, std::nullopt});
        }
    }
    return cards;
}

/// Adds some cards as the next chapters. Too many for one are cut where their games part soonest, near the middle.
void add_chapters(std::span<const Card> some, std::vector<Card>& cards) {  // NOLINT(misc-no-recursion): it halves them.
    if (some.size() <= most_in_a_chapter) {
        const int chapter = cards.back().chapter + 1;
        for (const Card& card : some) cards.push_back({chapter, card.moves, card.column});
        return;
    }
    constexpr std::size_t fewest_in_a_chapter = 4;
    const auto badness = [&](std::size_t cut) {
        return std::pair(common_moves(some[cut - 1].moves, some[cut].moves), std::max(cut, some.size() - cut));
    };
    std::size_t best = fewest_in_a_chapter;
    for (std::size_t cut = best; cut + fewest_in_a_chapter <= some.size(); ++cut) {
        if (badness(cut) < badness(best)) best = cut;
    }
    add_chapters(some.first(best), cards);
    add_chapters(some.subspan(best), cards);
}

}  // namespace

Repertoire in_chapters(const std::vector<Card>& remembered, Defences& defences) {
    std::vector<Card> cards = examples_in(Repertoire(remembered), defences);
    add_chapters(remembered, cards);
    return Repertoire(std::move(cards));
}

}  // namespace sobremesa::connect4
