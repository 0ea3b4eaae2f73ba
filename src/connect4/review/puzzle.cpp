// Telling whether a position is a problem, and of which theme.
#include "connect4/review/puzzle.hpp"

#include <algorithm>
#include <cstdlib>

#include "connect4/engine/engine.hpp"
#include "connect4/review/contrast.hpp"
#include "connect4/review/forced_play.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {
namespace {

using Goal = Problem::Goal;

constexpr Size classic_board{7, 6};
constexpr std::uint64_t nodes_to_set = 100'000;
constexpr std::uint64_t nodes_to_judge = 3'000'000;
constexpr int longest_combination = 5;
/// Every other column of a defence loses within the first number of moves, and its solution not within the second.
constexpr int longest_attack = 4;
constexpr int safe_for = 6;
/// An ending has this many empty cells at most. An opening has this many discs at most, so that the book knows it.
constexpr int ending_cells = 22;
constexpr int opening_discs = 6;
constexpr int rating_per_move = 170;
constexpr int rating_of_quiet_move = 110;

/// The number of the disc with which the player to move makes their `moves`th move.
int disc_of_move(const Position& position, int moves) { return position.discs() + 2 * moves - 1; }

/// The only column with room that passes a test, if there is just one.
template <class Test>
std::optional<int> only_column(const Position& position, Test passes) {
    std::optional<int> found;
    for (const int column : columns_from_centre(position)) {
        if (!passes(column)) continue;
        if (found) return std::nullopt;
        found = column;
    }
    return found;
}

/// A wrong column, and the rival's quickest win after it if that comes within `longest_attack` moves.
Moves punished(ForcedPlay& play, const Position& position, int column) {
    const Position next = position.after(column);
    Moves line = play.winning_line(next, disc_of_move(next, longest_attack));
    line.insert(line.begin(), column);
    return line;
}

/// The position as a win in a few moves.
std::optional<Problem> combination_at(ForcedPlay& play, const Position& position) {
    const std::optional<int> disc = play.soonest_win(position, disc_of_move(position, longest_combination));
    if (!disc || !only_column(position, [&](int column) { return play.wins_with(position, column, *disc); }))
        return std::nullopt;
    const Moves line = play.winning_line(position, *disc);
    const std::optional<Idea> idea = line.empty() ? std::nullopt : idea_of_win(position, line);
    if (!idea || idea->line.size() + 2 != line.size()) return std::nullopt;
    const Position next = position.after(line.front());
    const int length = static_cast<int>(line.size() + 1) / 2;
    const int quietness = next.immediate_threats(next.rival()) == 0 ? rating_of_quiet_move : 0;
    const int shortest = idea->kind == Idea::Kind::forcing_moves ? 3 : 2;
    return Problem{.theme = theme_of(idea->kind),
                   .goal = Goal::win_in_time,
                   .length = length,
                   .rating = rating_per_move * (length - shortest) + quietness,
                   .solution = line,
                   .idea = *idea};
}

/// The position as an ending that is won by a threat which its first move makes, or by leaving no safe move.
std::optional<Problem> ending_at(ForcedPlay& play, const Position& position) {
    using enum Idea::Kind;
    const int cells = position.size().cells();
    if (cells - position.discs() > ending_cells || position.open_columns().size() < 3 || !play.reaches(position, 1) ||
        !only_column(position, [&](int column) { return play.wins_with(position, column, cells); })) {
        return std::nullopt;
    }
    const Moves line = play.winning_line(position, cells);
    if (line.empty()) return std::nullopt;
    std::optional<Idea> idea = contrast(position, {line.front()}, {}).merit;
    const bool wins_by_it = idea && line.size() > 5 && line.back() == idea->cells.front().column &&
                            (idea->kind == odd_threat || idea->kind == even_threat || idea->kind == undercut);
    if (!wins_by_it) idea = idea_of_win(position, line);
    if (!wins_by_it && (!idea || idea->kind != zugzwang)) return std::nullopt;
    const int length = static_cast<int>(line.size() + 1) / 2;
    return Problem{.theme = theme_of(idea->kind),
                   .goal = Goal::win,
                   .length = length,
                   .rating = rating_per_move / 3 * std::max(0, length - 4),
                   .solution = line,
                   .idea = *idea};
}

/// The position as a defence. If every wrong column is punished right on top, its theme is the poisoned cell.
std::optional<Problem> defence_at(ForcedPlay& play, const Position& position) {
    const auto lasts = [&](int column, int moves) {
        const Position next = position.after(column);
        return !play.soonest_win(next, disc_of_move(next, moves));
    };
    if (position.open_columns().size() < 3) return std::nullopt;
    const std::optional<int> column = only_column(position, [&](int tried) { return lasts(tried, longest_attack); });
    if (!column || !lasts(*column, safe_for) || play.soonest_win(position, disc_of_move(position, longest_attack)))
        return std::nullopt;
    std::vector<Moves> failures;
    for (const int other : columns_from_centre(position)) {
        if (other != column) failures.push_back(punished(play, position, other));
    }
    if (play.gave_up()) return std::nullopt;
    const bool is_poison = std::ranges::all_of(failures, [](const Moves& line) { return line[0] == line[1]; });
    const auto length = [](const Moves& line) { return static_cast<int>(line.size()) / 2; };
    // The telling failure is the quickest under a poisoned cell, and else the first that is not so plain.
    const Moves told = std::ranges::min(
        failures, {}, [&](const Moves& line) { return is_poison || length(line) > 1 ? length(line) : safe_for; });
    const std::optional<Idea> idea = contrast(position, {*column}, told).fault;
    if (!idea) return std::nullopt;
    const int depth = length(std::ranges::max(failures, {}, length));
    return Problem{.theme = is_poison ? Theme::poisoned_cell : Theme::defence,
                   .goal = Goal::hold,
                   .rating = rating_per_move * std::max(0, depth - (is_poison ? 1 : 2)),
                   .solution = {*column},
                   .idea = *idea};
}

/// The position as an opening of the classic board in which only the middle column wins.
std::optional<Problem> opening_at(ForcedPlay& play, const Position& position) {
    constexpr int middle = classic_board.columns / 2;
    if (position.size() != classic_board || position.discs() > opening_discs ||
        only_column(position, [&](int column) { return play.wins_with(position, column, classic_board.cells()); }) !=
            middle) {
        return std::nullopt;
    }
    const Cell cell{middle, count_cells(position.taken() & position.shape().column(middle))};
    return Problem{.theme = Theme::centre,
                   .goal = Goal::open,
                   .rating = rating_per_move / 3 * position.discs(),
                   .solution = {middle},
                   .idea = {Idea::Kind::centre, position.player_to_move(), {middle}, {cell}}};
}

/// How the problems of a theme are recognised, how hard the easiest is, and whether they need a nearly full board.
struct Recipe {
    std::optional<Problem> (*recognise)(ForcedPlay&, const Position&);
    int easiest;
    bool is_late = false;
};

/// The recipe of a theme.
Recipe recipe_for(Theme theme) {
    constexpr auto recipes = std::to_array<Recipe>({
        // In the order of Theme.
        {opening_at, 600},
        {defence_at, 850},
        {combination_at, 700},
        {combination_at, 850},
        {defence_at, 800, true},
        {combination_at, 950},
        {combination_at, 1050},
        {ending_at, 1250, true},
        {ending_at, 1350, true},
        {ending_at, 1250, true},
    });
    return recipes.at(static_cast<std::size_t>(theme));
}

/// A game between two players of a level from 1 to 4, after a few random discs, and without its last move.
Moves casual_game(Size size, int level, Random& random) {
    constexpr int random_discs = 4;
    Engine player;
    Moves moves;
    for (Position position(size); !position.is_over(); position = position.after(moves.back())) {
        const std::vector<int> open = position.open_columns();
        moves.push_back(position.discs() < random_discs ? open[random.below(static_cast<int>(open.size()))]
                                                        : player.choose(position, level, {}, random));
    }
    moves.pop_back();
    return moves;
}

/// The problem nearest to a rating in some games on one board. It settles for less with each game.
std::optional<Problem> search_games(Theme theme, Size size, int rating, int games, Random& random) {
    constexpr int near_enough = 80;
    constexpr int slack_per_game = 15;
    constexpr int last_discs = 18;
    const auto distance = [&](const Problem& problem) { return std::abs(problem.rating - rating); };
    std::optional<Problem> nearest;
    for (int game = 0; game < games && (!nearest || distance(*nearest) > near_enough + slack_per_game * game); ++game) {
        Moves moves = casual_game(size, recipe_for(theme).is_late ? 3 : 2 + game % 2, random);
        if (theme == Theme::centre) moves.resize(std::min<std::size_t>(moves.size(), opening_discs));
        for (int tried = 0; tried < last_discs && !moves.empty(); ++tried, moves.pop_back()) {
            const std::optional<Problem> problem = problem_at(theme, size, moves);
            if (problem && (!nearest || distance(*problem) < distance(*nearest))) nearest = problem;
        }
    }
    return nearest;
}

}  // namespace

std::optional<Problem> problem_at(Theme theme, Size size, const Moves& moves) {
    const Position position(size, moves);
    const Cells urgent = position.immediate_threats(position.mover()) | position.immediate_threats(position.rival());
    if (position.is_over() || urgent != 0) return std::nullopt;
    ForcedPlay play(nodes_to_set);
    std::optional<Problem> problem = recipe_for(theme).recognise(play, position);
    if (!problem || problem->theme != theme || play.gave_up()) return std::nullopt;
    problem->size = size;
    problem->moves = moves;
    problem->rating += easiest_rating(theme);
    return problem;
}

Goal goal_of(Theme theme) {
    const auto recognise = recipe_for(theme).recognise;
    if (recognise == combination_at) return Goal::win_in_time;
    if (recognise == ending_at) return Goal::win;
    return recognise == defence_at ? Goal::hold : Goal::open;
}

int easiest_rating(Theme theme) { return recipe_for(theme).easiest; }

Problem find_problem(Theme theme, Size size, int rating, Random& random) {
    constexpr int games_on_a_board = 60;
    const bool needs_classic =
        theme == Theme::centre || (recipe_for(theme).is_late && size.cells() > classic_board.cells());
    for (Size board = needs_classic ? classic_board : size;; board = classic_board) {
        if (std::optional<Problem> problem = search_games(theme, board, rating, games_on_a_board, random))
            return *problem;
    }
}

Response respond(const Problem& problem, const Position& position, int column) {
    ForcedPlay play(nodes_to_judge);
    const Position next = position.after(column);
    const int last_disc =
        problem.goal == Goal::win ? problem.size.cells() : disc_of_move(problem.position(), problem.length);
    const bool is_right =
        problem.is_played_out() ? play.wins_with(position, column, last_disc) : column == problem.solution.front();
    if (next.is_over() || (is_right && !problem.is_played_out())) return {is_right, {column}};
    if (const Moves line = is_right ? Moves{} : punished(play, position, column); line.size() > 1) return {false, line};
    if (problem.goal == Goal::open) return {false, {column, Engine().analyze(next, {.work = nodes_to_set}).best}};
    return {is_right, {column, play.best_defence(next, last_disc)}};
}

// Positions that `find_problem` gave, chosen for having few discs. The solver works out the rest when one is asked for.
Problem course_problem(Theme theme, int number) {
    using Lesson = std::array<std::string_view, 1 + exercises_per_lesson>;
    constexpr auto lessons = std::to_array<Lesson>({
        // In the order of Theme.
        {"-", "20", "33", "442"},
        {"301533244433464", "32313322113212235", "515665655111164244", "6031613333131"},
        {"3346", "1536", "10213444233434413312", "10240141011220324435"},
        {"1506320053332221", "4542255433534", "1606231454113320", "155656653446"},
        {"0251143343433422411221342165", "26053133211352233255602556666", "526612512512516462264551444436",
         "22503433322321555325666666"},
        {"05310152105044446", "12206421662215303331", "406253102512114344233", "43154544553313554331"},
        {"6251342231", "1304302011244", "54325524423522", "61322332342345"},
        {"232032032333200266600666555", "0524311322345321131520302000514", "65215552221112333333240611506506",
         "6116454444112222206126105564"},
        {"1434433011441330300410015", "2404224126565554420662650061145", "65565105105066112561600242220144",
         "01160140156464664505545615412"},
        {"32522336235522335656651661111", "4643446333540366463602122222000", "44134433355645523522223421",
         "136514221122334356312361265"},
    });
    const Moves moves = parse_moves(lessons.at(static_cast<std::size_t>(theme)).at(number)).value();
    return problem_at(theme, {7, 6}, moves).value();
}

}  // namespace sobremesa::connect4
