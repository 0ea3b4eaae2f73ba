// The stages of skill: a novice who overlooks fours, levels 1 to 4, ever longer searches, and level 5's method.
#include "connect4/engine/skill.hpp"

#include <array>
#include <optional>

#include "connect4/engine/casual.hpp"
#include "connect4/engine/master.hpp"

namespace sobremesa::connect4::engine {
namespace {

/// How a novice's attention is multiplied, in percent, for a four along each of `Shape::steps`: a column is the easiest
/// to see, and a diagonal the hardest.
using Salience = std::array<int, 4>;
constexpr Salience own_salience{300, 220, 110, 110};
constexpr Salience rivals_salience{200, 130, 0, 0};

/// How hard a stage above level 4 thinks.
struct Effort {
    std::uint64_t nodes;
    int tolerance;  ///< Estimates this close to the best look the same to it.
};

/// The stages between level 4 and the last.
constexpr std::array<Effort, 5> efforts{{{1, 40}, {200, 20}, {1200, 10}, {7000, 5}, {40'000, 2}}};
constexpr std::uint64_t last_stage_nodes = 1'500'000;
static_assert(highest_skill == highest_casual_skill + (std::ssize(efforts) + 1) * skill_per_stage);

/// A column in which `discs` would connect four at once, if a novice with this `attention` notices one.
std::optional<int> noticed_four(const Position& position, Cells discs, const Salience& salience, int attention,
                                Random& random) {
    const Shape<Cells>& shape = position.shape();
    for (std::size_t line = 0; const int step : shape.steps()) {
        const Cells fours = completing_along(discs, step) & position.playable();
        if (fours != 0 && random.below(100 * skill_per_stage) < attention * salience.at(line))
            return shape.column_of(fours);
        ++line;
    }
    return std::nullopt;
}

/// The column of a novice, who plays at random with no `attention`, and as level 1 with a whole stage of it.
int novice_move(const Position& position, int attention, Random& random) {
    if (const auto win = noticed_four(position, position.mover(), own_salience, attention, random)) return *win;
    if (const auto block = noticed_four(position, position.rival(), rivals_salience, attention, random)) return *block;
    if (random.below(skill_per_stage) < attention) return casual_move(position, 1, random);
    const std::vector<int> columns = position.open_columns();
    return columns[random.below(static_cast<int>(columns.size()))];
}

/// One of the columns that look best after a search with this effort.
int searched_move(const Position& position, Effort effort, Random& random, const std::stop_token& stop) {
    const Cells blocks = position.immediate_threats(position.rival());
    if (blocks != 0 && position.immediate_threats(position.mover()) == 0) return position.shape().column_of(blocks);
    TranspositionTable table(std::max<std::uint64_t>(effort.nodes, 256));
    std::vector<RootMove> columns = Search(Network::embedded(), table, position.size())
                                        .rank(position, Breadth::every_column, {.nodes = effort.nodes}, stop);
    const int best = columns.front().rating;
    // Where it is all but decided, estimates no longer tell a good move from an idle one.
    if (std::abs(best) >= max_estimate) return columns.front().column;
    std::erase_if(columns,
                  [&](RootMove rated) { return rated.rating < best - effort.tolerance || is_forced(rated.rating); });
    return columns[random.below(static_cast<int>(columns.size()))].column;
}

}  // namespace

int skilled_move(const Position& position, int skill, Random& random, const std::stop_token& stop) {
    if (skill < skill_per_stage) return novice_move(position, skill, random);
    const int stage = (skill + random.below(skill_per_stage)) / skill_per_stage;
    const int searches = stage - highest_casual_skill / skill_per_stage;
    if (searches <= 0) return casual_move(position, stage, random);
    if (searches <= std::ssize(efforts)) return searched_move(position, efforts.at(searches - 1), random, stop);
    Searchers searchers(position.size(), 1, true);
    searchers.watch(stop);
    return master_move(searchers, position, {.nodes = last_stage_nodes});
}

}  // namespace sobremesa::connect4::engine
