// The measured rating of each skill, and the skill that a rating asks for.
#include "connect4/engine/scale.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/levels.hpp"
#include "connect4/engine/skill.hpp"

namespace sobremesa::connect4 {
namespace {

/// A skill, and its ratings on the two boards that were measured.
struct ScaleMark {
    int skill;
    int classic;  ///< On 7x6.
    int large;    ///< On 10x10.

    /// The rating on any board, by its number of cells. Smaller boards take the classic one's.
    [[nodiscard]] int rating_on(Size size) const {
        constexpr int fewest = Size{7, 6}.cells();
        constexpr int most = Size{10, 10}.cells();
        return classic + (large - classic) * std::max(size.cells() - fewest, 0) / (most - fewest);
    }
};

/// From `rival_bench calibrate`, and the last, roughly, from `levels` and `top`. Both columns must rise, so on 7x6,
/// where the last two cannot be told apart, the last is rounded up.
constexpr auto scale_marks = std::to_array<ScaleMark>({
    {0, 0, 0},
    {10, 172, 233},
    {20, 263, 350},
    {30, 346, 443},
    {45, 437, 550},
    {60, 495, 625},
    {80, 550, 671},
    {100, 593, 712},
    {150, 715, 828},
    {200, 862, 966},
    {250, 961, 1126},
    {300, 1063, 1232},
    {350, 1141, 1352},
    {400, 1243, 1485},
    {450, 1343, 1543},
    {500, 1518, 1617},
    {550, 1583, 1794},
    {600, 1636, 1960},
    {650, 1682, 2046},
    {700, 1725, 2182},
    {800, 1787, 2400},
    {900, 1834, 2605},
    {engine::highest_skill, 1840, 2800},
});

/// The skill that has this rating on a board.
int skill_for(int rating, Size size) {
    for (std::size_t index = 1; index < scale_marks.size(); ++index) {
        const ScaleMark below = scale_marks.at(index - 1);
        const ScaleMark above = scale_marks.at(index);
        const int from = below.rating_on(size);
        const int to = above.rating_on(size);
        if (rating < to) return below.skill + (above.skill - below.skill) * (rating - from) / (to - from);
    }
    return engine::highest_skill;
}

}  // namespace

int rated_move(const Position& position, int rating, Random& random, const std::stop_token& stop) {
    return engine::skilled_move(position, skill_for(rating, position.size()), random, stop);
}

bool thinks_long(int rating, Size size) { return skill_for(rating, size) > engine::highest_casual_skill; }

int rating_of_level(int level, Size size) {
    const int skill = level == highest_level ? engine::highest_skill : level * engine::skill_per_stage;
    return std::ranges::find(scale_marks, skill, &ScaleMark::skill)->rating_on(size);
}

int level_near(int rating, Size size) {
    const auto distance = [&](int level) { return std::abs(rating - rating_of_level(level, size)); };
    int level = lowest_level;
    while (level < highest_level && distance(level + 1) < distance(level)) ++level;
    return level;
}

}  // namespace sobremesa::connect4
