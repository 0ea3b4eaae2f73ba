// The marks that the coach gives a decision, in either game.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace sobremesa {

/// From best to worst, so grades compare with `<`.
enum class Grade { best, good, doubtful, mistake, blunder };

/// The grade's name in JSON.
[[nodiscard]] constexpr std::string_view name_of(Grade grade) {
    constexpr std::array<std::string_view, 5> names{"best", "good", "doubtful", "mistake", "blunder"};
    return names[static_cast<std::size_t>(grade)];
}

}  // namespace sobremesa
