// Trying on each column every explanation other than a player.
#include "storage/generala/sheet_content.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "storage/generala/sheet_words.hpp"

namespace sobremesa::storage {
namespace {

using generala::Row;
using Kind = ColumnContent::Kind;
/// The number in each row of a column, from the top of the file down.
using Numbers = std::vector<std::optional<std::int64_t>>;

/// Whether a cell holds what some family scores in that row.
bool may_be_score(std::string_view text, Row row, const generala::Rules& rules) {
    const auto number = parse_whole_number(text);
    if (!number) return is_crossed_mark(text);
    return std::ranges::count(possible_points(row, rules), *number) > 0 ||
           (face_of(row) <= 0 && *number > generala::max_rows && *number <= 300);
}

/// The kind of a column and its filled cells. A few slips do not stop it from being scores.
ColumnContent content_in(const SheetLayout& layout, std::size_t column, const generala::Rules& rules) {
    ColumnContent content;
    int scores = 0;
    bool has_number = false;
    for (const auto& [row, line] : layout.rows) {
        const std::string& text = (*line)[column].text;
        if (is_open_mark(text)) continue;
        ++content.filled;
        scores += may_be_score(text, row, rules) ? 1 : 0;
        has_number = has_number || leading_number(text);
    }
    if (content.filled > 0) content.kind = has_number ? Kind::numbers : Kind::words;
    if (scores > 0 && 3 * scores >= 2 * content.filled) content.kind = Kind::scores;
    return content;
}

/// How many cells show a column to be the prizes: E, F, P and G rise, and each face has the same count of dice or none.
int as_prizes(const Numbers& numbers, std::span<const Row> rows, const generala::Rules& rules) {
    std::map<Row, std::int64_t> prizes;
    std::set<std::optional<std::int64_t>> counts;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto number = numbers[index];
        const int face = face_of(rows[index]);
        if (face > 0 && number.value_or(0) % face != 0) return 0;
        if (face > 0) counts.insert(number ? std::optional(*number / face) : std::nullopt);
        if (rows[index] <= Row::generala) prizes[rows[index]] = number.value_or(0);
    }
    // The first roll's prizes may have a word for G, which wins.
    const auto is_served = [&](Row row) { return prizes[row] == possible_points(row, rules).back(); };
    if (prizes[Row::generala] == 0 && is_served(Row::escalera) && is_served(Row::full)) prizes.erase(Row::generala);
    std::int64_t last = 0;
    for (const auto& [row, prize] : prizes) {
        if (prize <= std::exchange(last, prize)) return 0;
    }
    return counts.size() <= 1 && prizes.size() >= 3 ? static_cast<int>(prizes.size()) : 0;
}

/// How many cells show a column to number the lines.
int as_index(const Numbers& numbers) {
    const auto breaks = [](auto above, auto below) { return !above || !below || *below != *above + 1; };
    return std::ranges::adjacent_find(numbers, breaks) == numbers.end() ? static_cast<int>(numbers.size()) - 1 : 0;
}

/// How many cells other than zeros are as `expected`, if all are. A blank may stand for a 0.
int agreeing(const Numbers& numbers, const Numbers& expected) {
    const auto same = [](auto one, auto other) { return one.value_or(0) == other.value_or(0); };
    if (!std::ranges::equal(numbers, expected, same)) return 0;
    return static_cast<int>(std::ranges::count_if(numbers, [](auto number) { return number.value_or(0) != 0; }));
}

/// How many cells show a column to be the running total of another.
int as_running_total(const Numbers& numbers, const Numbers& scores) {
    Numbers expected(scores.size());
    std::int64_t sum = 0;
    for (std::size_t index = 0; index < scores.size(); ++index) {
        sum += scores[index].value_or(0);
        if (scores[index] || numbers[index]) expected[index] = sum;
    }
    return agreeing(numbers, expected);
}

/// How many cells show a column to be the sum, the best, the worst or the difference of the `players`, row by row.
int as_comparison(const Numbers& numbers, const std::vector<Numbers>& players) {
    using Cells = const std::vector<std::int64_t>&;
    const std::array<std::int64_t (*)(Cells), 6> formulas{
        [](Cells cells) { return std::reduce(cells.begin(), cells.end()); },
        [](Cells cells) { return std::ranges::max(cells); },
        [](Cells cells) { return std::ranges::min(cells); },
        [](Cells cells) { return std::ranges::max(cells) - std::ranges::min(cells); },
        [](Cells cells) { return cells.front() - cells.back(); },
        [](Cells cells) { return cells.back() - cells.front(); },
    };
    int best = 0;
    for (const auto formula : formulas) {
        for (const bool waits_for_all : {false, true}) {
            Numbers expected(numbers.size());
            for (std::size_t index = 0; index < numbers.size(); ++index) {
                std::vector<std::int64_t> cells;
                for (const Numbers& player : players) {
                    if (player[index] || !waits_for_all) cells.push_back(player[index].value_or(0));
                }
                if (cells.size() == players.size()) expected[index] = formula(cells);
                if (expected[index] == -1 && !numbers[index]) expected[index].reset();  // It was taken for a blank.
            }
            best = std::max(best, agreeing(numbers, expected));
        }
    }
    return best;
}

/// How many cells show a column to follow from those of the `players`. Two players may well have the same cells.
int as_derived(const Numbers& numbers, const std::vector<Numbers>& players) {
    if (players.empty()) return 0;
    const int cells =
        std::max(as_running_total(numbers, players.back()), players.size() > 1 ? as_comparison(numbers, players) : 0);
    const auto is_copied = [&](const Numbers& player) { return agreeing(numbers, player) > 0; };
    return std::ranges::any_of(players, is_copied) ? std::min(cells, 1) : cells;
}

}  // namespace

std::vector<ColumnContent> contents_of(const SheetLayout& layout, const generala::Rules& rules) {
    std::vector<Row> rows;
    rows.reserve(layout.rows.size());
    for (const auto& [row, line] : layout.rows) rows.push_back(row);
    std::ranges::sort(rows, {}, [&](Row row) { return layout.rows.at(row); });
    std::vector<ColumnContent> contents(layout.width());
    std::vector<Numbers> numbers(layout.width());
    for (std::size_t column = 0; column < layout.width(); ++column) {
        if (column == layout.grid.label_column) continue;
        for (const Row row : rows) {
            const std::string& text = (*layout.rows.at(row))[column].text;
            numbers[column].emplace_back(is_open_mark(text) ? std::nullopt : leading_number(text));
        }
        contents[column] = content_in(layout, column, rules);
        contents[column].explained = std::max(as_prizes(numbers[column], rows, rules), as_index(numbers[column]));
        // Zeros alone are what most formulas give on a blank sheet.
        if (std::ranges::count(numbers[column], 0) == std::ssize(rows)) contents[column].explained = 1;
    }
    // A column follows from the players to its left or, if it is the first, from those to its right.
    const auto players_in = [&](std::size_t first, std::size_t end) {
        std::vector<Numbers> players;
        for (std::size_t column = first; column < end; ++column) {
            if (contents[column].is_played()) players.push_back(numbers[column]);
        }
        return players;
    };
    const auto explain = [&](std::size_t column, const std::vector<Numbers>& players) {
        if (contents[column].filled == 0) return;
        contents[column].explained = std::max(contents[column].explained, as_derived(numbers[column], players));
    };
    for (std::size_t column = 0; column < layout.width(); ++column) explain(column, players_in(0, column));
    for (std::size_t column = 0; column < layout.width() && players_in(0, column).empty(); ++column) {
        explain(column, players_in(column + 1, layout.width()));
    }
    return contents;
}

}  // namespace sobremesa::storage
