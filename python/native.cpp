// sobremesa._native: the libraries, for the Python package beside this file. Answers with many fields are the JSON of
// the commands. Every search runs without the interpreter's lock, and ends on Ctrl-C.
#include <chrono>
#include <future>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "base/environment.hpp"
#include "base/parallel.hpp"
#include "batches.hpp"
#include "connect4/engine/training.hpp"
#include "connect4/positions/census.hpp"
#include "connect4/positions/readings.hpp"
#include "connect4/positions/typed.hpp"
#include "connect4/rules/notation.hpp"
#include "connect4/solver/solver.hpp"
#include "sessions/generala/adviser.hpp"
#include "views/connect4/json.hpp"
#include "views/connect4/pasted.hpp"
#include "views/generala/advice_query.hpp"
#include "views/generala/json.hpp"

namespace sobremesa::python {
namespace {

namespace py = pybind11;
using connect4::Position;
using std::chrono::milliseconds;

/// Runs `work` on a thread of its own, while this one lets other Python threads run and watches for signals.
template <class Work>
auto interruptibly(const Work& work) {
    std::stop_source stop;  // NOLINT(misc-const-correctness): request_stop is const only in old libraries.
    auto result = std::async(std::launch::async, work, stop.get_token());
    const auto is_ready_within = [&](milliseconds time) {
        const py::gil_scoped_release others_may_run;
        return result.wait_for(time) == std::future_status::ready;
    };
    while (!is_ready_within(milliseconds(20))) {
        if (PyErr_CheckSignals() == 0) continue;
        stop.request_stop();
        result.wait();
        throw py::error_already_set();
    }
    return result.get();
}

/// The board that a text names.
connect4::Size size_named(const std::string& text) {
    const auto size = connect4::parse_size(text);
    if (!size) throw py::value_error("size must be COLUMNSxROWS, with each side from 1 to 10, not '" + text + "'");
    return *size;
}

/// The position of a game that is not over.
Position unfinished(const std::string& moves, const std::string& size) {
    return {size_named(size), typed_unfinished_game(size_named(size), moves)};
}

/// The position of a game, which may be over.
Position position_of(const std::string& moves, const std::string& size_text) {
    const connect4::Size size = size_named(size_text);
    return {size, typed_game(size, moves)};
}

/// A position's cells, row by row from the top: 0, 1 or 2.
py::bytes cells(const std::string& moves, const std::string& size) {
    const Position position = position_of(moves, size);
    const auto [columns, rows] = position.size();
    std::string found;
    for (int row = rows - 1; row >= 0; --row) {
        for (int column = 0; column < columns; ++column)
            found += static_cast<char>(position.owner(column, row).value_or(-1) + 1);
    }
    return found;
}

/// Its legal columns.
connect4::Moves legal_columns(const std::string& moves, const std::string& size) {
    const Position position = position_of(moves, size);
    return position.is_over() ? connect4::Moves() : position.open_columns();
}

/// Its winner, or 0.
int winner(const std::string& moves, const std::string& size) {
    return position_of(moves, size).winner().value_or(-1) + 1;
}

/// Each game's bounds and nodes, within limits that hold for each. One game gets all the threads, and of several each
/// thread takes one at a time. With `outcome`, only who wins is proved.
auto solve(const std::vector<std::string>& games, const std::string& size, bool book, int threads, bool outcome,
           std::optional<int> time, std::optional<std::uint64_t> nodes) {
    std::vector<Position> positions;
    positions.reserve(games.size());
    for (const std::string& moves : games) positions.push_back(unfinished(moves, size));
    return interruptibly([&](const std::stop_token& stop) {
        std::vector<std::tuple<int, int, std::uint64_t>> answers(positions.size());
        std::vector<connect4::Solver> solvers(threads);
        for (connect4::Solver& solver : solvers)
            solver = connect4::Solver({.threads = positions.size() == 1 ? threads : 1, .use_book = book});
        for_each_in_parallel(positions.size(), threads, [&](std::size_t index, int thread) {
            connect4::Limits limits{.nodes = nodes};
            if (time) limits.deadline = connect4::Limits::Clock::now() + milliseconds(*time);
            const connect4::Bounds window = outcome ? connect4::Bounds{-1, 1} : connect4::Bounds{};
            const connect4::Solution solution = solvers[thread].solve_window(positions[index], window, limits, stop);
            answers[index] = {solution.score.lower, solution.score.upper, solution.nodes};
        });
        return answers;
    });
}

/// Each column's score, and nothing for a full one.
auto column_scores(const std::string& moves, const std::string& size, bool book, int threads) {
    return interruptibly([&](const std::stop_token& stop) {
        connect4::Solver solver({.threads = threads, .use_book = book});
        std::vector<std::optional<int>> scores;
        for (const auto& bounds : solver.solve_columns(unfinished(moves, size), {}, stop).columns) {
            scores.push_back(bounds ? std::optional(bounds->lower) : std::nullopt);
        }
        return scores;
    });
}

/// The column that a level picks.
int choose(const std::string& moves, const std::string& size, int level, int time, std::uint64_t seed) {
    const auto pick = [&](const std::stop_token& stop) {
        Random random(seed);
        return connect4::Engine().choose(unfinished(moves, size), level, milliseconds(time), random, stop);
    };
    if (level == highest_level) return interruptibly(pick);
    const py::gil_scoped_release others_may_run;  // The other levels answer sooner than a thread starts.
    return pick({});
}

/// The limits of an analysis.
connect4::AnalysisLimits analysis_limits(std::optional<int> time, std::optional<std::uint64_t> nodes) {
    return {time ? std::optional(milliseconds(*time)) : std::nullopt, nodes};
}

/// The JSON of `analyze`.
std::string analyze_one(const std::string& moves, const std::string& size, std::optional<int> time,
                        std::optional<std::uint64_t> nodes) {
    return interruptibly([&](const std::stop_token& stop) {
        const connect4::Analysis analysis =
            fresh_analysis(unfinished(moves, size), analysis_limits(time, nodes), {}, stop);
        return storage::to_line(views::analysis_json(analysis, 0));
    });
}

/// The numbers of a contiguous array, which must have `count` of them. The caller's reference keeps them in place.
template <class Number>
std::span<Number> numbers_of(const py::buffer& array, std::size_t count) {
    const py::buffer_info info = array.request(true);
    if (std::cmp_not_equal(info.size, count) || info.itemsize != sizeof(Number) ||
        PyBuffer_IsContiguous(info.view(), 'C') == 0)
        throw py::value_error("the array does not fit the answers");
    return {static_cast<Number*>(info.ptr), count};
}

/// The columns and the rows of a board.
std::pair<int, int> sides(const std::string& size) { return {size_named(size).columns, size_named(size).rows}; }

/// See `encode`.
void encode_into(const std::vector<std::string>& games, const std::string& size_text, const py::buffer& planes) {
    const connect4::Size size = size_named(size_text);
    const std::span numbers = numbers_of<std::uint8_t>(planes, games.size() * 2 * size.cells());
    interruptibly([&](const std::stop_token& stop) { encode({games, size, 1, stop}, numbers); });
}

/// See `evaluate`.
void evaluate_into(const std::vector<std::string>& games, const std::string& size_text, int threads,
                   const py::buffer& value, const py::buffer& policy) {
    const connect4::Size size = size_named(size_text);
    const std::span values = numbers_of<float>(value, games.size());
    const std::span policies = numbers_of<float>(policy, games.size() * size.columns);
    interruptibly([&](const std::stop_token& stop) { evaluate({games, size, threads, stop}, values, policies); });
}

/// See `analyze`.
void analyze_into(const std::vector<std::string>& games, const std::string& size_text, std::optional<int> time,
                  std::optional<std::uint64_t> nodes, int threads, const py::buffer& best, const py::buffer& estimates,
                  const py::buffer& scores) {
    const connect4::Size size = size_named(size_text);
    const std::size_t columns = games.size() * size.columns;
    const AnalysisArrays arrays{numbers_of<std::int64_t>(best, games.size()), numbers_of<float>(estimates, columns),
                                numbers_of<float>(scores, columns)};
    interruptibly([&](const std::stop_token& stop) {
        analyze({games, size, threads, stop}, analysis_limits(time, nodes), arrays);
    });
}

/// The JSON of `review`.
std::string review(const std::string& moves, const std::string& size, const std::string& language_code) {
    const auto language = views::parse_language(language_code);
    if (!language) throw py::value_error("lang must be 'es' or 'en'");
    const storage::Replay game{size_named(size), false, typed_game(size_named(size), moves)};
    return interruptibly([&](const std::stop_token& stop) {
        const auto verdicts = connect4::review(game.size, game.moves, {}, {}, stop);
        return verdicts ? storage::to_line(views::review_json({{game}, *verdicts}, views::Catalogue(*language), 0))
                        : "";
    });
}

/// Up to `count` positions with so many discs: a sample if there is a seed, of a level's games if there is one, and
/// else the first of them all.
auto positions(const std::string& size_text, int fewest, int most, std::size_t count, std::optional<std::uint64_t> seed,
               std::optional<int> level, int threads) {
    const connect4::Size size = size_named(size_text);
    const connect4::DiscRange discs(fewest, most);
    if (most > size.cells()) throw py::value_error("the board has no room for so many discs");
    return interruptibly([&](const std::stop_token& stop) {
        std::vector<std::string> games;
        const auto keep = [&](const connect4::Moves& moves) {
            games.push_back(connect4::to_string(moves));
            return games.size() < count && !stop.stop_requested();
        };
        const auto play = [&](const Position& position, Random& random) {
            return self_play_move(position, *level, random);
        };
        if (!seed) {
            visit_all_positions(size, discs, keep);
        } else if (level) {
            visit_played_positions(size, discs, {play, threads, stop}, Random(*seed), keep);
        } else {
            visit_random_positions(size, discs, Random(*seed), keep);
        }
        return games;
    });
}

/// The moves and the size of each position in a text. The words of `reading` choose among its readings.
auto read(const std::string& text, const std::optional<std::string>& size, const std::string& reading) {
    const connect4::PasteOptions options{.size = size ? std::optional(size_named(*size)) : std::nullopt,
                                         .chosen = connect4::parse_reading_words(reading)};
    return interruptibly([&](const std::stop_token& stop) {
        std::vector<std::pair<std::string, std::string>> games;
        const auto keep = [&](const connect4::Pasted& pasted) {
            games.emplace_back(connect4::to_string(pasted.moves), to_string(pasted.size));
            return !stop.stop_requested();
        };
        connect4::read_pasted(text, options, keep, [](const connect4::Unsettled& unsettled) -> bool {
            throw Failure(views::unsettled_message(unsettled, views::Chooser::python));
        });
        return games;
    });
}

/// The JSON of `generala score`, for the dice, roll and rules in a line of `advise --batch`.
std::string generala_score(const std::string& line) {
    const views::AdviceQuery query = views::parse_advice_query(line, {});
    return storage::to_line(views::scores_json(query.thrown.value(), query.sheet.rules()));
}

/// The answer of `generala advise --batch` to a line.
std::string generala_advise(const std::string& line, bool to_win) {
    static sessions::GeneralaAdviser adviser(core_count(), {}, [](const Message& /*about the cache*/) {});
    const views::AdviceQuery query = views::parse_advice_query(line, {});
    sessions::require_playable(query.sheet);
    const auto aim = to_win ? sessions::Aim::win : sessions::Aim::points;
    return interruptibly([&](const std::stop_token& stop) {
        const auto [value, ranked] = adviser.assess(query.sheet, query.thrown, aim, stop);
        return storage::to_line(views::advice_json(query.player, value, ranked));
    });
}

/// Turns a Failure into a ValueError that names its cause.
void translate(std::exception_ptr thrown) {  // NOLINT(performance-unnecessary-value-param): pybind11's signature.
    try {
        if (thrown) std::rethrow_exception(thrown);
    } catch (const Failure& failure) {
        PyErr_SetString(PyExc_ValueError, views::Catalogue(views::Language::english).text(failure.message()).c_str());
    }
}

}  // namespace

PYBIND11_MODULE(_native, module) {
    py::register_local_exception_translator(translate);
    module.def("core_count", core_count)
        .def("cells", cells)
        .def("legal_columns", legal_columns)
        .def("winner", winner)
        .def("solve", solve)
        .def("column_scores", column_scores)
        .def("choose", choose)
        .def("analyze", analyze_one)
        .def("sides", sides)
        .def("encode", encode_into)
        .def("evaluate", evaluate_into)
        .def("analyze_many", analyze_into)
        .def("review", review)
        .def("positions", positions)
        .def("read", read)
        .def("generala_score", generala_score)
        .def("generala_advise", generala_advise);
}

}  // namespace sobremesa::python
