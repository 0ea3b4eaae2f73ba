// A player's points and names.
#include "storage/generala/player_column.hpp"

#include <algorithm>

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

std::size_t PlayerColumn::name_length(std::span<const std::string> words) const {
    const std::string seat = std::to_string(number);
    for (const std::string& each : {heading.name, 'j' + seat, "jugador " + seat, "player " + seat}) {
        const std::vector<std::string> own = plain_words(each);
        if (!own.empty() && std::ranges::mismatch(own, words).in1 == own.end()) return own.size();
    }
    return 0;
}

}  // namespace sobremesa::storage
