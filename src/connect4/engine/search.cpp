// The alpha-beta search.
#include "connect4/engine/search.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace sobremesa::connect4::engine {
namespace {

constexpr std::uint64_t nodes_between_checks = 32;
constexpr int max_history = 1024;

/// The cell of the frame where a disc in `column` lands.
int landing_cell(const Board& board, int column) { return first_cell(board.playable() & frame.column(column)); }

/// The open columns, central ones first, rated only by whether they win or lose at once.
std::vector<RootMove> root_moves(const Position& position) {
    const Board board(position);
    std::vector<RootMove> columns;
    for (const int column : position.open_columns()) {
        const bool safe = (board.safe_moves() & frame.column(column)) != 0;
        const int otherwise = safe ? 0 : -win_with(board.discs + 2);
        columns.push_back({column, position.wins_with(column) ? win_with(board.discs + 1) : otherwise});
    }
    std::ranges::stable_sort(columns, {}, [&](RootMove rated) {
        return std::pair(-rated.rating, std::abs(2 * rated.column + 1 - position.size().columns));
    });
    return columns;
}

/// The rating that an entry settles, if it does. A proof is good at any depth, unless the question is how soon.
std::optional<int> settled_by(TableEntry known, int depth, int alpha, int beta) {
    const bool deep_enough = known.depth >= depth;
    const bool wins = known.at_least > max_estimate && beta <= max_estimate;
    const bool loses = known.at_most < -max_estimate && alpha >= -max_estimate;
    if (wins || (deep_enough && known.at_least >= beta)) return known.at_least;
    if (loses || (deep_enough && known.at_most <= alpha)) return known.at_most;
    return std::nullopt;
}

/// Moves a history entry towards its limit, by less the nearer it is.
void nudge(int& history, int bonus) { history += bonus - history * std::abs(bonus) / max_history; }

}  // namespace

std::vector<RootMove> Search::rank(const Position& position, Breadth breadth, const Limits& limits,
                                   const std::stop_token& stop) {
    std::vector<RootMove> columns = root_moves(position);
    const Node root{Board(position)};
    add_doubts(root, columns);
    limits_ = {};
    stop_ = {};
    nodes_ = 0;
    stopped_ = false;
    const int empty_cells = position.size().cells() - position.discs();
    for (int depth = 1; depth <= 2 * empty_cells && !stopped_; ++depth) {
        deepen(root, columns, breadth, depth);
        if (depth == 1) {
            limits_ = limits;
            stop_ = stop;
        }
        // Reductions may hide a quicker win, so a forced rating is final only well beyond its own depth.
        const auto is_final = [&](RootMove rated) {
            return is_forced(rated.rating) && last_disc(rated.rating) - position.discs() <= depth;
        };
        if (breadth == Breadth::best_column ? is_final(columns.front()) : std::ranges::all_of(columns, is_final)) break;
    }
    return columns;
}

void Search::add_doubts(const Node& root, std::vector<RootMove>& columns) {
    const MoveList candidates = order_moves(root, root.board.safe_moves(), -1);
    for (const Candidate move : std::span(candidates.moves).first(candidates.count)) {
        std::ranges::find(columns, move.cell / frame.stride, &RootMove::column)->doubt =
            candidates.best_merit - move.merit;
    }
    std::ranges::stable_sort(columns, {}, [](RootMove rated) { return std::pair(-rated.rating, rated.doubt); });
}

void Search::deepen(const Node& root, std::vector<RootMove>& columns, Breadth breadth, int depth) {
    int alpha = -unbounded;  // The best rating so far.
    for (auto rated = columns.begin(); rated != columns.end(); ++rated) {
        if (last_disc(rated->rating) > root.board.discs + 2) {  // Otherwise it wins or loses at once.
            const Node next = after(root, landing_cell(root.board, rated->column));
            const bool exact = breadth == Breadth::every_column || rated == columns.begin();
            int rating = exact ? -rate(next, depth - 1, -unbounded, unbounded)
                               : rate_late_move(next, depth, selectivity_.reduction_for(rated->doubt, depth) * 2 / 5,
                                                alpha, unbounded);
            if (stopped_) break;
            if (!exact && rating <= alpha) rating = std::min(rating, max_estimate);  // "At most a win" proves nothing.
            if (!is_forced(rated->rating) || last_disc(rating) < last_disc(rated->rating)) rated->rating = rating;
        }
        if (rated->rating <= alpha) continue;
        alpha = rated->rating;
        std::rotate(columns.begin(), rated, rated + 1);
    }
    // Ratings that are only bounds cannot be compared, but proved losses can.
    std::ranges::stable_sort(columns, std::greater{}, [&](RootMove rated) {
        return breadth == Breadth::every_column ? rated.rating : std::min(rated.rating, -max_estimate);
    });
}

Node Search::after(const Node& node, int cell) const {
    const Node next = node.after(cell);
    table_->prefetch(next.hash);
    evaluator_.prefetch(next);
    return next;
}

int Search::estimate_of(const Node& node) { return std::clamp(evaluator_.rating(node), -max_estimate, max_estimate); }

int Search::rate(const Node& node, int depth, int alpha, int beta) {
    if (must_stop()) return 0;
    const Board& board = node.board;
    assert(alpha < beta && board.winning_moves() == 0);
    const Cells safe = board.safe_moves();
    if (safe == 0) return board.empty == 0 ? 0 : -win_with(board.discs + 2);
    if (board.discs + 2 >= board.cells) return 0;
    if (const int highest = win_with(board.discs + 3); highest <= alpha) return highest;
    if (const int lowest = -win_with(board.discs + 4); lowest >= beta) return lowest;
    if ((safe & (safe - 1)) == 0) return -rate(after(node, first_cell(safe)), depth, -beta, -alpha);
    return depth > 0 ? rate_choice(node, safe, depth, alpha, beta) : estimate_of(node);
}

int Search::rate_choice(const Node& node, Cells safe, int depth, int alpha, int beta) {
    const std::optional<TableEntry> known = table_->find(node.hash);
    if (const auto rating = known ? settled_by(*known, depth, alpha, beta) : std::nullopt) return *rating;
    const int estimate = estimate_of(node);
    if (beta - alpha == 1 && depth <= selectivity_.deepest_cut && !is_forced(beta)) {
        if (const int cautious = estimate - selectivity_.margin_per_ply * depth; cautious >= beta) return cautious;
    }

    // The table's move often settles the node, and then the others need no order.
    const bool has_favourite = known && (safe >> known->best_cell & 1) != 0;
    MoveList candidates =
        has_favourite ? MoveList{.moves = {{{known->best_cell}}}, .count = 1} : order_moves(node, safe, -1);
    int best = -rate(after(node, candidates.moves[0].cell), depth - 1, -beta, -alpha);
    if (has_favourite && best < beta) candidates = order_moves(node, safe, known->best_cell);
    int best_index = 0;
    for (int index = 1; index < candidates.count && best < beta && !stopped_; ++index) {
        const Candidate move = candidates.moves[index];
        const int floor = std::max(alpha, best);
        const int deficit =
            std::clamp(floor - estimate, 0, selectivity_.most_deficit) * selectivity_.deficit_percent / 100;
        const int reduction = selectivity_.reduction_for(candidates.best_merit - move.merit + deficit, depth);
        if (reduction > depth && !is_forced(best)) break;  // A proof leaves out no defence.
        const int rating = rate_late_move(after(node, move.cell), depth, reduction, floor, beta);
        if (rating > floor) best_index = index;
        best = std::max(best, rating);
    }
    if (stopped_) return 0;
    if (best >= beta) update_history(candidates, best_index, node.board.discs % 2, depth);
    const auto narrow = [](int number) { return static_cast<std::int16_t>(number); };
    table_->store(node.hash, {narrow(best > alpha ? best : -unbounded), narrow(best < beta ? best : unbounded),
                              narrow(depth), narrow(candidates.moves[best_index].cell)});
    return best;
}

int Search::rate_late_move(const Node& next, int depth, int reduction, int alpha, int beta) {
    const int shallow = std::max(depth - 1 - reduction, 0);
    int rating = -rate(next, shallow, -alpha - 1, -alpha);
    if (rating > alpha && shallow < depth - 1) rating = -rate(next, depth - 1, -alpha - 1, -alpha);
    if (rating > alpha && rating < beta) rating = -rate(next, depth - 1, -beta, -alpha);
    return rating;
}

Search::MoveList Search::order_moves(const Node& node, Cells safe, int first) {
    MoveList candidates{.best_merit = -unbounded};
    const network::Merits merits = evaluator_.merits(node);
    network::for_each_cell(safe, [&](int cell) {
        const int merit = merits[cell / frame.stride] +
                          history_[node.board.discs % 2][cell] * selectivity_.history_merit / max_history;
        candidates.best_merit = std::max(candidates.best_merit, merit);
        const auto comes_later = [&](Candidate other) {
            return cell == first || (other.cell != first && other.merit < merit);
        };
        int place = candidates.count++;
        for (; place > 0 && comes_later(candidates.moves[place - 1]); --place) {
            candidates.moves[place] = candidates.moves[place - 1];
        }
        candidates.moves[place] = {cell, merit};
    });
    return candidates;
}

void Search::update_history(const MoveList& candidates, int index, int player, int depth) {
    const int bonus = std::min(depth * 16, max_history / 4);
    nudge(history_[player][candidates.moves[index].cell], bonus);
    for (const Candidate move : std::span(candidates.moves).first(index)) nudge(history_[player][move.cell], -bonus);
}

bool Search::must_stop() {
    if (++nodes_ % nodes_between_checks == 0) {
        limits_.spend(nodes_between_checks);
        stopped_ = limits_.is_spent() || stop_.stop_requested();
    }
    return stopped_;
}

Moves Search::principal_variation(Position position, int column) const {
    Moves line{column};
    for (position = position.after(column); !position.is_over(); position = position.after(line.back())) {
        const Board board(position);
        const std::optional<TableEntry> known = table_->find(board.hash());
        if (!board.has_choice()) {
            line.push_back(frame.column_of(board.sensible_moves()));
        } else if (known) {
            line.push_back(known->best_cell / frame.stride);
        } else {
            break;
        }
    }
    return line;
}

}  // namespace sobremesa::connect4::engine
