// The calls about any position: its exact score, and reading it from a pasted text.
#include "connect4/positions/typed.hpp"
#include "service/connect4/fields.hpp"
#include "service/routes.hpp"
#include "views/connect4/solution.hpp"

namespace sobremesa::service {
namespace {

/// Hints and reviews wait behind a solve, so none may go on for ever.
constexpr int usual_solve_milliseconds = 60'000;
constexpr int longest_solve_milliseconds = 600'000;
constexpr std::size_t most_pasted_positions = 100;
/// A board that makes no sense can take a second to refuse.
constexpr std::size_t most_pasted_problems = 3;

/// What is proved about `moves` within `time`, on one thread, so that the count of nodes is the same everywhere.
Json solve_position(const Call& call) {
    const Fields& fields = call.fields;
    const connect4::Size size = size_in(fields);
    const std::string moves = fields.text("moves");
    const connect4::Position position(size, connect4::typed_unfinished_game(size, moves));
    const int time =
        fields.has("time") ? fields.number("time", 1, longest_solve_milliseconds) : usual_solve_milliseconds;
    const connect4::Limits limits{connect4::Limits::Clock::now() + std::chrono::milliseconds(time)};
    connect4::Solver solver({.use_book = !fields.flag("no_book")});
    return views::solution_json(moves, solver.solve(position, limits, call.visitor.gone));
}

/// The first positions in `text`, and what is wrong with the others. `size` is for those that show none.
Json read_positions(const Call& call) {
    connect4::PasteOptions options{.size_binds = false, .first_column = call.fields.flag("one_based") ? 1 : 0};
    if (call.fields.has("size")) options.size = size_in(call.fields);
    Json positions = Json::array();
    std::vector<Message> problems;
    const auto note = [&](int line, const Message& cause) {
        return Message{"input.at_line", {{"line", line}, {"cause", cause}}};
    };
    Json notes = Json::array();
    const auto found = [&](int line, const connect4::Pasted& pasted) {
        if (positions.size() == most_pasted_positions) {
            notes.push_back(call.text({"read.only_first", {{"count", std::ssize(positions)}}}));
            return false;
        }
        if (pasted.reads_both_ways) notes.push_back(call.text(note(line, {"read.both_ways"})));
        positions.push_back(views::pasted_json(line, pasted));
        return true;
    };
    const auto refused = [&](int line, const Message& cause) {
        problems.push_back(cause);
        notes.push_back(call.text(note(line, cause)));
        return problems.size() < most_pasted_problems;
    };
    connect4::read_pasted(call.fields.text("text"), options, found, refused);
    if (positions.empty()) throw Failure(problems.front());
    return {{"positions", positions}, {"notes", notes}};
}

}  // namespace

Routes connect4_position_routes() {
    return {{"conecta4/solve", {solve_position, Lane::coach}}, {"conecta4/read", {read_positions, Lane::coach}}};
}

}  // namespace sobremesa::service
