// Checks each column, and then the columns against each other.
#include "generala/solver/reachable.hpp"

#include <algorithm>

#include "generala/solver/column.hpp"

namespace sobremesa::generala {

std::optional<Unreachable> why_unreachable(const Sheet& sheet) {
    int generala_reals = 0;
    int fewest_open = max_rows;
    int most_open = 0;
    for (int player = 0; player < sheet.players(); ++player) {
        for (const Row row : rows_of(sheet.rules())) {
            const int score = sheet.cell(player, row).value_or(0);
            if (score != 0 && !std::ranges::binary_search(possible_points(row, sheet.rules()), score)) {
                return Unreachable::impossible_score;
            }
            if (is_generala_real(row, score, sheet.rules())) ++generala_reals;
        }
        if (sheet.cell(player, Row::doble) > 0 && !sheet.has_generala(player)) {
            return Unreachable::doble_without_generala;
        }
        const int open = Column(sheet, player).open_count();
        fewest_open = std::min(fewest_open, open);
        most_open = std::max(most_open, open);
    }
    if (generala_reals > 1) return Unreachable::two_generala_reals;
    if (most_open - fewest_open > 1) return Unreachable::uneven_turns;
    return std::nullopt;
}

}  // namespace sobremesa::generala
