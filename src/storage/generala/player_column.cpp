// A player's points and names.
#include "storage/generala/player_column.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "storage/generala/sheet_words.hpp"

namespace sobremesa::storage {

std::optional<int> points_in(const CsvCell& cell) {
    const auto number = parse_whole_number(cell.text);
    return number < beyond_any_total ? number : std::nullopt;
}

std::optional<int> PlayerColumn::points(generala::Row row) const {
    return cells.contains(row) ? points_in(cells.at(row)) : std::nullopt;
}

int PlayerColumn::sum(const std::function<bool(generala::Row)>& counts) const {
    int total = 0;
    for (const auto& [row, cell] : cells) total += !counts || counts(row) ? points_in(cell).value_or(0) : 0;
    return total;
}

Argument PlayerColumn::name() const {
    if (!heading.name.empty()) return {"name", heading.name};
    return {"name", Message{"seat.person", {{"number", number}}}};
}

bool PlayerColumn::is_named_in(std::string_view text) const {
    const auto padded = [](std::string_view words) { return fmt::format(" {} ", fmt::join(plain_words(words), " ")); };
    const std::string words = padded(text);
    const std::array names{padded(heading.name), fmt::format(" j{} ", number), fmt::format(" jugador {} ", number),
                           fmt::format(" player {} ", number)};
    return std::ranges::any_of(
        names, [&](const std::string& each) { return each != "  " && words.find(each) != std::string::npos; });
}

}  // namespace sobremesa::storage
