// Choosing the rules' examples, and cutting the tree of openings into chapters.
#include "chapters.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "connect4/review/threats.hpp"
#include "search.hpp"

namespace sobremesa::connect4 {
namespace {

constexpr std::size_t most_in_a_chapter = 10;

/// How many moves two games begin with alike.
std::size_t common_moves(const Moves& one, const Moves& other) {
    return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
}

/// The clearest examples of each rule: those with one column that wins, with something to look at, and with few discs.
std::vector<Card> examples_in(const Repertoire& repertoire, Defences& defences) {
    using enum FinishingRule;
    std::map<FinishingRule, std::vector<std::tuple<bool, std::ptrdiff_t, std::size_t, Moves>>> found;
    const auto consider = [&](const Moves& moves, bool is_foreseen) {
        const Ruling ruling = ruling_on(moves);
        const bool wins_soon = ruling.rule == win || ruling.rule == fork;
        if (repertoire.move_after(moves).memory != nullptr || (ruling.columns.size() > 1 && ruling.rule != odd_row) ||
            !(is_foreseen || wins_soon) || (ruling.rule != on_top && ruling.columns.front() == moves.back())) {
            return;
        }
        const Position position(course_board, moves);
        const auto wins = [&](int column) { return defences.wins_with(position, column); };
        const auto ways =
            wins_soon || ruling.rule == odd_row ? 1 : std::ranges::count_if(position.open_columns(), wins);
        const Cells in_sight = ruling.rule == odd_row
                                   ? position.landing(ruling.columns.front()) & rows_of(position.shape(), 0)
                                   : ruling.cells;
        found[ruling.rule].emplace_back(in_sight == 0, ways, moves.size(), moves);
    };
    for_each_turn(repertoire, defences, [&](Moves moves) {
        if (moves.empty()) return true;
        consider(moves, true);
        // Level 5 allows a four or two threats only at the very end, so those examples come from worse defences.
        for (const int column : Position(course_board, std::span(moves).first(moves.size() - 1)).open_columns()) {
            moves.back() = column;
            if (!Position(course_board, moves).is_over()) consider(moves, false);
        }
        return true;
    });
    std::vector<Card> cards;
    for (const FinishingRule rule : {on_top, odd_row, odd_threat, avoid, win, block, fork}) {
        std::ranges::sort(found[rule]);
        const std::size_t first = cards.size();
        for (const auto& [is_bare, ways, discs, moves] : found[rule]) {
            constexpr std::size_t least_difference = 8;
            const auto is_alike = [&](const Card& card) {
                return common_moves(card.moves, moves) + least_difference > moves.size();
            };
            if (std::ranges::none_of(std::span(cards).subspan(first), is_alike))
                cards.push_back({chapter_of(rule), moves, std::nullopt});
            if (cards.size() - first == (rule == on_top ? 4 : rule >= avoid ? 3 : 2)) break;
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
