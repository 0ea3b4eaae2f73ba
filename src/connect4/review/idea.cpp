// The name and the theme of each kind of idea.
#include "connect4/review/idea.hpp"

#include <algorithm>
#include <utility>

namespace sobremesa::connect4 {
namespace {

/// In the order of Idea::Kind.
constexpr auto idea_kinds = std::to_array<std::pair<std::string_view, Theme>>({
    {"four", Theme::defence},
    {"block", Theme::defence},
    {"immediate-threat", Theme::defence},
    {"poisoned-cell", Theme::poisoned_cell},
    {"open-three", Theme::open_three},
    {"two-threats", Theme::two_threats},
    {"stacked-threats", Theme::stacked_threats},
    {"forcing-moves", Theme::forcing_moves},
    {"odd-threat", Theme::odd_and_even},
    {"even-threat", Theme::odd_and_even},
    {"waiting-threat", Theme::zugzwang},
    {"undercut", Theme::useless_threat},
    {"wasted-threat", Theme::useless_threat},
    {"hasty-threat", Theme::forcing_moves},
    {"zugzwang", Theme::zugzwang},
    {"support", Theme::poisoned_cell},
    {"key-cell", Theme::centre},
    {"cut", Theme::centre},
    {"centre", Theme::centre},
});

}  // namespace

std::string_view name_of(Idea::Kind kind) { return idea_kinds.at(static_cast<std::size_t>(kind)).first; }

std::optional<Theme> parse_theme(std::string_view name) {
    const auto index = std::ranges::find(theme_names, name) - theme_names.begin();
    if (index == std::ssize(theme_names)) return std::nullopt;
    return static_cast<Theme>(index);
}

Theme theme_of(Idea::Kind kind) { return idea_kinds.at(static_cast<std::size_t>(kind)).second; }

}  // namespace sobremesa::connect4
