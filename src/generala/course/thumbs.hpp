// The course's rules of thumb, for two players under the brief's rules. Each says what to do with some throws, in the
// place of what a beginner tends to do with them.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "generala/review/puzzle.hpp"

namespace sobremesa::generala {

/// The rules, in the order of the course.
enum class Thumb {
    bare_trio,      ///< Keep three alike and no other die.
    open_run,       ///< Keep 2345 before a pair.
    pair_over_gap,  ///< Keep a pair whose row is open before four dice that only one face makes an escalera.
    one_pair,       ///< On the first roll, while P is open, keep one of two pairs.
    spend_ones,     ///< Write a last throw in the 1 before a single high die in its row.
    scratch_g,      ///< Of the letters, scratch G first, unless far behind.
    roll_on_poker,  ///< While G is open, roll the fifth die of a póker.
    stop_on_full,   ///< Write a full, and do not break it.
    way_back,       ///< With two rows left, save for last one that can catch up with the rival.
};

/// Each rule's name in JSON and in addresses.
inline constexpr std::array<std::string_view, 9> thumb_names{"bare-trio",     "open-run",     "pair-over-gap",
                                                             "one-pair",      "spend-ones",   "scratch-g",
                                                             "roll-on-poker", "stop-on-full", "way-back"};

/// Every rule, in order.
inline constexpr auto all_thumbs = [] {
    std::array<Thumb, thumb_names.size()> thumbs{};
    for (std::size_t index = 0; index < thumbs.size(); ++index) thumbs[index] = static_cast<Thumb>(index);
    return thumbs;
}();

/// The rule's name.
[[nodiscard]] constexpr std::string_view name_of(Thumb thumb) { return thumb_names[static_cast<std::size_t>(thumb)]; }

/// Two legal choices that differ.
struct Dilemma {
    Choice advised;
    Choice habit;
};

/// What a rule says of a throw of the player to move, on an unfinished sheet for two, if it says anything.
[[nodiscard]] std::optional<Dilemma> dilemma_of(Thumb thumb, const Sheet& sheet, const Throw& thrown);

/// How many exercises each rule has.
inline constexpr int exercises_per_thumb = 5;

/// One of them, from 1: a late throw in which the rule's choice is the best, and the habit is not good.
[[nodiscard]] Puzzle thumb_exercise(Thumb thumb, int number);

}  // namespace sobremesa::generala
