// Checks each column, and then the columns against each other.
#include "generala/solver/reachable.hpp"

#include <algorithm>

#include "generala/solver/column.hpp"

namespace sobremesa::generala {
namespace {

/// Whether some dice give `score` in `row`.
bool can_score(Row row, int score) {
    static const auto scores = [] {
        std::array<std::vector<int>, max_rows> by_row;
        for (const Row each : rows_of({.doble = true})) by_row[index_of(each)] = possible_points(each);
        return by_row;
    }();
    return std::ranges::binary_search(scores[index_of(row)], score);
}

}  // namespace

std::optional<Unreachable> why_unreachable(const Sheet& sheet) {
    int generala_reals = 0;
    int fewest_open = max_rows;
    int most_open = 0;
    for (int player = 0; player < sheet.players(); ++player) {
        for (const Row row : rows_of(sheet.rules())) {
            if (!can_score(row, sheet.cell(player, row).value_or(0))) return Unreachable::impossible_score;
        }
        if (sheet.cell(player, Row::doble) > 0 && !sheet.has_generala(player)) {
            return Unreachable::doble_without_generala;
        }
        if (sheet.cell(player, Row::generala) == generala_real_points) ++generala_reals;
        const int open = Column(sheet, player).open_count();
        fewest_open = std::min(fewest_open, open);
        most_open = std::max(most_open, open);
    }
    if (generala_reals > 1) return Unreachable::two_generala_reals;
    if (most_open - fewest_open > 1) return Unreachable::uneven_turns;
    return std::nullopt;
}

}  // namespace sobremesa::generala
