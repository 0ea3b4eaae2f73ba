// Reading a column from the sheet, and scoring in it.
#include "generala/solver/column.hpp"

#include <bit>

namespace sobremesa::generala {

Column::Column(const Sheet& sheet, int player) {
    for (const Row row : rows_of(sheet.rules())) {
        if (!sheet.cell(player, row)) bits_ |= bit_of(row);
    }
    if (is_open(Row::doble) && sheet.has_generala(player)) bits_ |= armed_bit;
}

int Column::open_count() const { return std::popcount(bits_ & ~armed_bit); }

Column Column::after(Row row, int score) const {
    Column next = *this;
    next.bits_ &= ~bit_of(row);
    if (row == Row::generala && score > 0) next.bits_ |= armed_bit;
    if (!next.is_open(Row::doble)) next.bits_ &= ~armed_bit;
    return next;
}

int Column::most_to_come() const {
    const bool doble_can_pay = is_armed() || is_open(Row::generala);
    int sum = 0;
    for (const Row row : rows_of({.doble = doble_can_pay})) {
        if (is_open(row)) sum += most_in(row);
    }
    return sum;
}

int most_in(Row row) {
    static const auto most = [] {
        std::array<int, max_rows> by_row{};
        for (const Row each : rows_of({.doble = true})) {
            std::vector<int> scores = possible_points(each);
            std::erase(scores, generala_real_points);
            by_row[index_of(each)] = scores.back();
        }
        return by_row;
    }();
    return most[index_of(row)];
}

}  // namespace sobremesa::generala
