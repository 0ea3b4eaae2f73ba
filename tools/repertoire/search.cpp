// Pricing trees of play, and reading the cards off the cheapest.
#include "search.hpp"

#include <algorithm>
#include <set>

#include "connect4/review/forced_play.hpp"

namespace sobremesa::connect4 {
namespace {

/// What it costs to remember a position that no earlier round has wanted.
constexpr int full_price = 12;

using Prices = std::unordered_map<Cells, int, CellsHash>;

/// The moves, and then one more.
Moves then(Moves moves, int column) {
    moves.push_back(column);
    return moves;
}

/// The number of a position together with what the rules say in it, which depends on the last move too.
Cells turn_key(const Position& position, const std::vector<int>& ruled) {
    const bool is_over_fold = is_folded_over(position);
    Cells key = folded_key(position) << course_board.columns;
    for (const int column : ruled) key |= Cells{1} << (is_over_fold ? mirrored(column) : column);
    return key;
}

/// Some columns after some moves, without those that give the mirror image of another.
std::vector<int> distinct(const Moves& moves, std::vector<int> columns) {
    const std::vector<int> all = columns;
    if (Position(course_board, moves) == Position(course_board, mirrored(moves)))
        std::erase_if(columns, [&](int column) {
            return column > mirrored(column) && std::ranges::count(all, mirrored(column)) > 0;
        });
    return columns;
}

/// The same for the defences. There are none once the game is over.
std::vector<int> distinct_defences(Defences& defences, const Moves& moves) {
    if (Position(course_board, moves).is_over()) return {};
    return distinct(moves, defences.after(moves));
}

/// One round's search.
class TreeSearch {
public:
    /// A search in which the positions of `prices` cost less than in full.
    TreeSearch(Defences& defences, const Prices& prices) : defences_(defences), prices_(prices) {}

    /// The price of the cheapest tree after `moves` if that is under `bound`, and else a number that is not.
    int price(const Moves& moves, int bound) {  // NOLINT(misc-no-recursion): as deep as a game is long.
        const Position position(course_board, moves);
        const Ruling ruling = ruling_on(moves);
        if (ruling.rule == FinishingRule::win) return 0;
        const Cells key = turn_key(position, ruling.columns);
        const Verdict known = verdicts_[key];
        if (known.is_exact || known.least >= bound) return known.least;

        Verdict best{bound};
        if (std::ranges::all_of(ruling.columns, [&](int column) { return defences_.wins_with(position, column); })) {
            if (const int sum = price_after(moves, ruling.columns, bound); sum < bound) best = {sum, true};
        }
        const auto shared = prices_.find(folded_key(position));
        const int own = shared == prices_.end() ? full_price : shared->second;
        for (const int column : columns_from_centre(position)) {
            if (best.least <= std::max(own, known.least)) break;
            if (ruling.columns == std::vector{column} || !defences_.wins_with(position, column)) continue;
            const int sum = own + price_after(moves, {column}, best.least - own);
            if (sum < best.least) best = {sum, true, is_folded_over(position) ? mirrored(column) : column};
        }
        verdicts_[key] = best;
        return best.least;
    }

    /// The column to remember in a position of the cheapest tree, unless the rules serve.
    [[nodiscard]] std::optional<int> column_after(const Moves& moves) const {
        const Position position(course_board, moves);
        const auto found = verdicts_.find(turn_key(position, ruling_on(moves).columns));
        if (found == verdicts_.end() || !found->second.column) return std::nullopt;
        return is_folded_over(position) ? mirrored(*found->second.column) : found->second.column;
    }

private:
    /// What is known of the price of a position.
    struct Verdict {
        int least = 0;
        bool is_exact = false;
        std::optional<int> column;  ///< To be remembered, on the side of the fold that has the key.
    };

    /// The same as `price`, for meeting every defence to each of some columns.
    int price_after(const Moves& moves, const std::vector<int>& columns, int bound) {  // NOLINT(misc-no-recursion)
        int sum = 0;
        for (const int column : distinct(moves, columns)) {
            const Moves next = then(moves, column);
            for (const int defence : distinct_defences(defences_, next)) {
                sum += price(then(next, defence), bound - sum);
                if (sum >= bound) return sum;
            }
        }
        return sum;
    }

    Defences& defences_;
    const Prices& prices_;
    std::unordered_map<Cells, Verdict, CellsHash> verdicts_;
};

/// The cards of the cheapest tree. One card overrules the rules however its position is reached, which may leave others
/// out of reach.
std::vector<Card> cards_of(const TreeSearch& search, Defences& defences) {
    std::vector<Card> cards;
    for (bool is_whole = false; !is_whole;) {
        const Repertoire so_far(cards);
        is_whole = true;
        for_each_turn(so_far, defences, [&](const Moves& moves) {
            const std::optional<int> column = search.column_after(moves);
            if (!column || so_far.move_after(moves).memory != nullptr) return true;
            if (Repertoire(cards).move_after(moves).memory == nullptr) cards.push_back({0, moves, column});
            is_whole = false;
            return false;
        });
    }
    const Repertoire whole(cards);
    std::set<const Card*> met;
    cards.clear();
    for_each_turn(whole, defences, [&](const Moves& moves) {
        const CourseMove move = whole.move_after(moves);
        if (move.memory != nullptr && met.insert(move.memory).second) cards.push_back({0, moves, move.columns.front()});
        return true;
    });
    return cards;
}

/// Adds to `uses` each time that a tree of play after `moves`, and up to so many `discs`, needs a card.
// NOLINTNEXTLINE(misc-no-recursion): as deep as a game is long.
void count_uses(const Repertoire& repertoire, Defences& defences, const Moves& moves, std::size_t discs, Prices& uses) {
    const CourseMove move = repertoire.move_after(moves);
    if (move.memory != nullptr) ++uses[folded_key(Position(course_board, moves))];
    if (moves.size() >= discs) return;
    for (const int column : distinct(moves, move.columns)) {
        const Moves next = then(moves, column);
        for (const int defence : distinct_defences(defences, next))
            count_uses(repertoire, defences, then(next, defence), discs, uses);
    }
}

}  // namespace

std::vector<Card> find_repertoire(Defences& defences, int rounds, const std::function<void(int)>& report) {
    std::optional<std::vector<Card>> fewest;
    Prices prices;
    for (int round = 0; round < rounds; ++round) {
        TreeSearch search(defences, prices);
        for (int bound = full_price; search.price({}, bound) >= bound;) bound += bound / 2;
        const std::vector<Card> cards = cards_of(search, defences);
        report(static_cast<int>(cards.size()));
        if (!fewest || cards.size() < fewest->size()) fewest = cards;

        std::size_t discs = 0;
        for (const Card& card : cards) discs = std::max(discs, card.moves.size());
        Prices uses;
        count_uses(Repertoire(cards), defences, {}, discs, uses);
        for (const auto& [key, count] : uses) prices[key] = std::max(1, full_price / count);
    }
    return fewest.value();
}

void for_each_turn(const Repertoire& repertoire, Defences& defences, const std::function<bool(const Moves&)>& visit) {
    std::set<Cells> seen;
    for (std::vector<Moves> waiting(1); !waiting.empty();) {
        const Moves moves = std::move(waiting.back());
        waiting.pop_back();
        if (!seen.insert(turn_key(Position(course_board, moves), ruling_on(moves).columns)).second || !visit(moves))
            continue;
        std::vector<Moves> following;
        for (const int column : repertoire.move_after(moves).columns) {
            const Moves next = then(moves, column);
            for (const int defence : distinct_defences(defences, next)) following.push_back(then(next, defence));
        }
        waiting.insert(waiting.end(), following.rbegin(), following.rend());
    }
}

}  // namespace sobremesa::connect4
