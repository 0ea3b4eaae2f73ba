// The table of row names.
#include "generala/rules/row_names.hpp"

#include <string>

namespace sobremesa::generala {

std::optional<Row> row_named(std::string_view name) {
    static constexpr std::array<std::string_view, max_rows> names{
        "|e|escalera|straight|",
        "|f|full|ful|full house|",
        "|p|poker|poquer|four of a kind|",
        "|g|generala|gr|generala real|",
        "|gd|doble|generala doble|doble generala|double|double generala|",
        "|1|uno|unos|as|ases|one|ones|aces|",
        "|2|dos|doses|two|twos|",
        "|3|tres|treses|three|threes|",
        "|4|cuatro|cuatros|four|fours|",
        "|5|cinco|cincos|five|fives|",
        "|6|seis|seises|six|sixes|",
    };
    if (name.find('|') != std::string_view::npos) return std::nullopt;
    const std::string entry = '|' + std::string(name) + '|';
    for (const Row row : rows_of({.doble = true})) {
        if (names[index_of(row)].find(entry) != std::string_view::npos) return row;
    }
    return std::nullopt;
}

}  // namespace sobremesa::generala
