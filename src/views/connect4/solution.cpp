// The JSON of `solve`.
#include "views/connect4/solution.hpp"

namespace sobremesa::views {

std::optional<std::string_view> outcome_name(connect4::Bounds score) {
    if (score.lower > 0) return "win";
    if (score.upper < 0) return "loss";
    if (score.is_exact()) return "draw";
    return std::nullopt;
}

storage::Json bounds_json(connect4::Bounds score) {
    return {{"score", score.is_exact() ? storage::Json(score.lower) : storage::Json()},
            {"lower", score.lower},
            {"upper", score.upper}};
}

storage::Json solution_json(std::string_view moves, const connect4::Solution& solution) {
    storage::Json json{{"moves", moves}};
    json.update(bounds_json(solution.score));
    json["nodes"] = solution.nodes;
    return json;
}

}  // namespace sobremesa::views
