// Reading a column from the sheet, and scoring in it.
#include "generala/solver/column.hpp"

#include <bit>
#include <cassert>

namespace sobremesa::generala {

Column::Column(const Sheet& sheet, int player) {
    for (const Row row : rows_of(sheet.rules())) {
        if (!sheet.cell(player, row)) bits_ |= bit_of(row);
    }
    if (sheet.has_generala(player)) bits_ |= armed_bit;
    if (sheet.rules().real == Real::unless_scratched) bits_ |= remembers_bit;
    forget_generala();
}

int Column::open_count() const { return std::popcount(bits_ & (armed_bit - 1)); }

Column Column::after(Row row, int score) const {
    assert(is_open(row));
    Column next = *this;
    next.bits_ &= ~bit_of(row);
    if (row == Row::generala && score > 0) next.bits_ |= armed_bit;
    next.forget_generala();
    return next;
}

int Column::most_to_come(const Rules& rules) const {
    const bool doble_can_pay = is_armed() || is_open(Row::generala);
    int sum = 0;
    for (const Row row : rows_of({.doble = doble_can_pay})) {
        if (is_open(row)) sum += most_in(row, rules);
    }
    return sum;
}

void Column::forget_generala() {
    const bool matters = is_open(Row::doble) || ((bits_ & remembers_bit) != 0 && open_count() > 0);
    if (!matters) bits_ &= ~armed_bit;
}

int most_in(Row row, const Rules& rules) {
    if (face_of(row) > 0) return face_of(row) * dice_count;
    if (row == Row::generala && rules.real != Real::never) return rules.generala_points;
    return possible_points(row, rules).back();
}

}  // namespace sobremesa::generala
