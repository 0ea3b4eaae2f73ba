// Tries each way in which the marks may lie, and keeps the one in which no disc floats.
#include "connect4/positions/grid.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/text.hpp"
#include "connect4/positions/move_order.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {
namespace {

/// The order in which a board's cells are written.
enum class CellOrder { top_row_first, bottom_row_first, columns_upwards, columns_downwards };

/// What the marks of one board mean.
struct Legend {
    std::array<char32_t, 2> players{};  ///< The one who usually begins comes first. 0 for one with no disc.
    bool knows_who_begins = false;
};

/// Each player's discs.
using Discs = std::array<Cells, 2>;

/// A mark as people wrote it.
std::string mark_text(char32_t mark) {
    if (mark == minus_one_mark) return "-1";
    return to_utf8(Marks(1, mark >= U'a' && mark <= U'z' ? mark - U'a' + U'A' : mark));
}

/// The mark of an empty cell, or 0 if the board is full. One that is not known is told by how often it appears.
char32_t empty_mark_of(const Marks& cells, const Marks& marks) {
    if (const std::size_t known = empty_marks.find_first_of(marks); known != Marks::npos) return empty_marks[known];
    if (marks.size() < 3) return 0;
    const auto count = [&](std::size_t index) { return std::ranges::count(cells, marks[index % 3]); };
    const std::array<std::size_t, 3> indexes{0, 1, 2};
    return marks[std::ranges::min(indexes, {}, [&](std::size_t index) {
        const bool is_disc = is_among(marks[index], first_marks) || is_among(marks[index], second_marks);
        return std::pair(is_disc, std::abs(count(index + 1) - count(index + 2)));
    })];
}

/// Tells the marks apart. Throws a Failure if there are too many.
Legend legend_of(const Marks& cells) {
    Marks marks = distinct(cells);
    std::erase(marks, empty_mark_of(cells, marks));
    if (marks.size() > 2) {
        std::string list;
        for (const char32_t mark : marks) list += (list.empty() ? "" : " ") + mark_text(mark);
        throw Failure("read.many_marks", {{"marks", printable(list, 40)}});
    }
    marks.resize(2);
    const auto rank = [](char32_t mark) {
        return (is_among(mark, second_marks) ? 1 : 0) - (is_among(mark, first_marks) ? 1 : 0);
    };
    std::ranges::stable_sort(marks, {}, rank);
    return {{marks[0], marks[1]}, rank(marks[0]) != rank(marks[1])};
}

/// The discs of `cells`, which fill a board of the size `drawn`, on a board that may have more rows.
Discs discs_of(const Marks& cells, const Legend& legend, Size drawn, CellOrder order, const Shape<Cells>& shape) {
    const bool by_rows = order == CellOrder::top_row_first || order == CellOrder::bottom_row_first;
    const bool downwards = order == CellOrder::top_row_first || order == CellOrder::columns_downwards;
    Discs discs{};
    for (int index = 0; index < drawn.cells(); ++index) {
        const int column = by_rows ? index % drawn.columns : index / drawn.rows;
        const int place = by_rows ? index / drawn.columns : index % drawn.rows;
        for (const int player : {0, 1}) {
            if (cells[index] == legend.players[player])
                discs[player] |= shape.cell(column, downwards ? drawn.rows - 1 - place : place);
        }
    }
    return discs;
}

/// The discs that have an empty cell under them.
Cells floating(const Shape<Cells>& shape, const Discs& discs) {
    const Cells taken = discs[0] | discs[1];
    return taken & ~(taken << 1) & ~shape.bottom;
}

/// Why no game reaches these discs.
Failure why_unreachable(const Shape<Cells>& shape, const Discs& discs) {
    const bool first_won = has_four(shape, discs[0]);
    const bool second_won = has_four(shape, discs[1]);
    if (first_won && second_won) return {"read.both_won", {}};
    const Cells winners = discs[first_won ? 0 : 1];
    const Cells losers = discs[first_won ? 1 : 0];
    const bool went_on = (first_won || second_won) &&
                         (count_cells(winners) < count_cells(losers) || !fours_allow(shape, winners, losers));
    return {went_on ? "read.after_the_end" : "read.no_order", {}};
}

/// A game that reaches discs of which none floats.
Pasted game_for(const Shape<Cells>& shape, const Discs& discs, const Legend& legend) {
    const auto name = [&](int player) { return legend.players[player] != 0 ? mark_text(legend.players[player]) : "?"; };
    const int lead = count_cells(discs[0]) - count_cells(discs[1]);
    if (std::abs(lead) > 1) {
        const int most = lead > 0 ? 0 : 1;
        throw Failure(
            "read.counts",
            {{"mark", name(most)}, {"more", count_cells(discs[most])}, {"fewer", count_cells(discs[1 - most])}});
    }
    const auto usual = lead >= 0 ? find_move_order(shape, discs[0], discs[1]) : std::nullopt;
    if (usual && (legend.knows_who_begins || usual->empty())) return {shape.size, *usual};
    const auto swapped = lead <= 0 ? find_move_order(shape, discs[1], discs[0]) : std::nullopt;
    if (usual && swapped) throw Failure("read.who_began", {{"mark", name(0)}, {"other", name(1)}});
    if (!usual && !swapped) throw why_unreachable(shape, discs);
    return {shape.size, usual ? *usual : *swapped, !usual && legend.knows_who_begins};
}

/// The position in `cells`, which are in one of the `orders`. The first is taken if no disc floats in it, unless it
/// is no `likelier` than the others.
Pasted read_in_some_order(const Marks& cells, Size drawn, Size size, const std::vector<CellOrder>& orders,
                          bool likelier) {
    const Shape<Cells> shape(size);
    const Legend legend = legend_of(cells);
    std::vector<Discs> readings;
    for (const CellOrder order : orders) {
        const Discs discs = discs_of(cells, legend, drawn, order, shape);
        if (std::ranges::count(readings, discs) == 0) readings.push_back(discs);
    }
    const auto floaters = [&](const Discs& discs) { return count_cells(floating(shape, discs)); };
    if (const Cells afloat = floating(shape, std::ranges::min(readings, {}, floaters)); afloat != 0) {
        throw Failure("read.floating",
                      {{"column", shape.column_of(afloat)}, {"row", first_cell(afloat) % shape.stride + 1}});
    }
    const bool first_is_sure = likelier && floaters(readings.front()) == 0;
    std::erase_if(readings, floaters);
    if (readings.size() > 1 && !first_is_sure) throw Failure("read.ambiguous", {});
    Pasted pasted = game_for(shape, readings.front(), legend);
    pasted.reads_both_ways =
        orders.size() == 2 && readings.size() > 1 && readings[1] != Discs{readings[0][1], readings[0][0]};
    return pasted;
}

}  // namespace

Size agreed_size(Size shown, const PasteOptions& options) {
    if (!options.size || !options.size_binds) return shown;
    // People leave out the empty rows at the top.
    if (options.size->columns == shown.columns && options.size->rows >= shown.rows) return *options.size;
    throw Failure("read.other_size", {{"shown", to_string(shown)}, {"size", to_string(*options.size)}});
}

Pasted read_rows(const std::vector<Marks>& rows, const PasteOptions& options) {
    using enum CellOrder;
    const Size drawn{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    Marks cells;
    for (const Marks& row : rows) {
        if (std::ssize(row) != drawn.columns) {
            throw Failure("read.ragged", {{"row", std::ssize(cells) / std::max(drawn.columns, 1) + 1},
                                          {"cells", std::ssize(row)},
                                          {"columns", drawn.columns}});
        }
        cells += row;
    }
    if (!drawn.is_valid()) throw Failure("read.too_large", {{"size", to_string(drawn)}});
    if (const Size turned{drawn.rows, drawn.columns}; turned != drawn && options.size == turned && options.size_binds) {
        return read_in_some_order(cells, turned, turned, {columns_upwards, columns_downwards}, false);
    }
    return read_in_some_order(cells, drawn, agreed_size(drawn, options), {top_row_first, bottom_row_first}, true);
}

Pasted read_cells(Marks cells, const PasteOptions& options) {
    using enum CellOrder;
    std::vector<Size> sizes;
    if (options.size) sizes.push_back(*options.size);
    if (!options.size || !options.size_binds) sizes.insert(sizes.end(), {{7, 6}, {10, 10}});
    const auto size = std::ranges::find_if(
        sizes, [&](Size each) { return std::ssize(cells) == each.cells() || std::ssize(cells) == each.cells() + 1; });
    if (size == sizes.end())
        throw Failure("read.cell_count", {{"cells", std::ssize(cells)}, {"size", to_string(sizes.front())}});
    cells.resize(size->cells());
    // John Tromp's data set has "b" for a blank, and Kaggle's boards are numbers.
    if (empty_mark_of(cells, distinct(cells)) == U'b')
        return read_in_some_order(cells, *size, *size, {columns_upwards}, true);
    return read_in_some_order(cells, *size, *size, {top_row_first, bottom_row_first, columns_upwards},
                              is_among(U'0', cells));
}

}  // namespace sobremesa::connect4
