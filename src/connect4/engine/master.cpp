// How level 5 shares its time between the search and the solver.
#include "connect4/engine/master.hpp"

#include "connect4/engine/analysis.hpp"
#include "connect4/engine/published.hpp"

namespace sobremesa::connect4::engine {
namespace {

/// One decision in progress.
struct Decision {
    Searchers& searchers;
    const Position& position;
    Limits limits;
    std::vector<RootMove> ranking;

    /// What the search and then the solver, with `percent` of what is left, prove about a column inside `window`.
    ColumnValue examine(RootMove rated, Bounds window, int percent) {
        const Bounds known = bounds_of(position.size(), rated.rating);
        if (known.lower >= window.upper || known.upper <= window.lower) return {rated.column, known};
        return {rated.column, known & searchers.prove_column(position, rated.column, known & window, limits, percent)};
    }

    /// The first column of the ranking that is not proved to lose, if any.
    std::optional<ColumnValue> favourite() {
        for (const RootMove rated : ranking) {
            const ColumnValue value = examine(rated, who_wins, 50);
            if (value.result() != Result::loss) return value;
        }
        return std::nullopt;
    }

    /// A column that is proved to score at least `goal`, if one is found.
    std::optional<ColumnValue> reaching(int goal) {
        const Bounds window{goal - 1, goal};
        const Solution solution = searchers.prove(position, window, limits, 100);
        if (solution.score.lower < goal) return std::nullopt;
        if (solution.column) return ColumnValue{*solution.column, solution.score};
        for (const RootMove rated : ranking) {  // The book knows scores, but not moves.
            const ColumnValue value = examine(rated, window, 50);
            if (value.score.lower >= goal) return value;
        }
        return std::nullopt;
    }

    /// The column that wins soonest, given one that wins.
    int quickest_win(ColumnValue win) {
        const auto rated = std::ranges::find(ranking, win.column, &RootMove::column);
        win.score = win.score & examine(*rated, {win.score.lower, infinite_score}, 50).score;
        while (const std::optional<ColumnValue> quicker = reaching(win.score.lower + 1)) win = *quicker;
        return win.column;
    }

    /// How many answers to `column` are not proved to throw the rival's win away.
    int winning_answers(int column) {
        const Position next = position.after(column);
        return static_cast<int>(std::ranges::count_if(next.open_columns(), [&](int answer) {
            return searchers.prove_column(next, answer, {0, 1}, limits, 20).upper > 0;
        }));
    }

    /// In a lost game, the column that loses latest, and among those the one that leaves the fewest ways to win.
    int hardest_defence() {
        std::vector<ColumnValue> defences;
        defences.reserve(ranking.size());
        for (const RootMove rated : ranking) defences.push_back(examine(rated, {-infinite_score, -1}, 30));
        const auto latest_end = [](const ColumnValue& defence) { return defence.score.upper; };
        const int latest = latest_end(std::ranges::max(defences, {}, latest_end));
        std::erase_if(defences, [&](const ColumnValue& defence) { return latest_end(defence) < latest; });
        if (defences.size() == 1) return defences.front().column;
        std::vector<int> answers;
        answers.reserve(defences.size());
        for (const ColumnValue& defence : defences) answers.push_back(winning_answers(defence.column));
        return defences[std::ranges::min_element(answers) - answers.begin()].column;
    }
};

}  // namespace

int master_move(Searchers& searchers, const Position& position, Limits limits) {
    if (const Cells forced = Board(position).forced_moves(); forced != 0) return frame.column_of(forced);
    if (const auto column = searchers.uses_book() ? published_column(position) : std::nullopt) return *column;

    std::vector<RootMove> ranking = searchers.rank(position, Breadth::best_column, limits, search_share(position));
    Decision decision{searchers, position, limits, std::move(ranking)};
    std::optional<ColumnValue> choice = decision.favourite();
    if (!choice) return decision.hardest_defence();
    if (choice->score.lower < 0) choice = decision.reaching(0).value_or(*choice);
    if (choice->score.lower == 0) choice = decision.reaching(1).value_or(*choice);
    return choice->score.lower > 0 ? decision.quickest_win(*choice) : choice->column;
}

}  // namespace sobremesa::connect4::engine
