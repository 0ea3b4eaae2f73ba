// Tries each way in which the marks may lie. Nearly all of them leave a disc floating.
#include "connect4/positions/grid.hpp"

#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "connect4/positions/players.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {
namespace {

/// The order in which a board's cells are written.
struct CellOrder {
    const char* word;
    bool by_rows;
    bool downwards;
};

constexpr CellOrder top_first{"top-first", true, true};
constexpr CellOrder bottom_first{"bottom-first", true, false};
constexpr CellOrder columns_up{"columns-up", false, false};
constexpr CellOrder columns_down{"columns-down", false, true};

/// One way to lay the cells on a board.
struct Layout {
    CellOrder order;
    Size drawn;  ///< What the cells fill.
    Size size;   ///< The board, which may have more rows.
    Way way;
    bool is_customary = false;  ///< If it makes sense, no other layout is tried.
};

/// Each choice of the marks that are empty cells, the likeliest first.
std::vector<Marks> empties_of(const Marks& cells) {
    Marks marks = distinct(cells);
    Marks voids = marks;
    std::erase_if(voids, [](char32_t mark) { return !is_among(mark, void_marks); });
    if (!voids.empty()) return {voids};
    std::ranges::stable_sort(
        marks, {}, [&](char32_t mark) { return std::pair(empty_marks.find(mark), -std::ranges::count(cells, mark)); });
    std::vector<Marks> choices;
    for (const char32_t mark : marks) {
        const bool is_disc = mark != minus_one_mark && (is_among(mark, first_marks) || is_among(mark, second_marks));
        if (marks.size() == 3 ? !is_disc || !has_any(marks, empty_marks) : !is_disc && choices.empty())
            choices.emplace_back(1, mark);
    }
    if (marks.size() < 3 || choices.empty())
        choices.insert(has_any(marks, empty_marks) ? choices.end() : choices.begin(), Marks());
    return choices;
}

/// The cells that hold `mark`.
Cells cells_marked(char32_t mark, const Marks& cells, const Layout& layout) {
    const Shape<Cells> shape(layout.size);
    const auto [word, by_rows, downwards] = layout.order;
    Cells marked = 0;
    for (int index = 0; index < layout.drawn.cells(); ++index) {
        const int column = by_rows ? index % layout.drawn.columns : index / layout.drawn.rows;
        const int place = by_rows ? index / layout.drawn.columns : index % layout.drawn.rows;
        if (cells[index] == mark) marked |= shape.cell(column, downwards ? layout.drawn.rows - 1 - place : place);
    }
    return marked;
}

/// The discs that have an empty cell under them.
Cells floating(const Marks& discs, const Marks& cells, const Layout& layout) {
    Cells taken = 0;
    for (const char32_t mark : discs) taken |= cells_marked(mark, cells, layout);
    return taken & ~(taken << 1) & ~Shape<Cells>(layout.size).bottom;
}

/// Adds the readings in which those marks are the `empties`, and returns whether there is any.
bool read_with_empties(const Marks& empties, const Marks& cells, const std::vector<Layout>& layouts,
                       const Captions& captions, Readings& readings) {
    const auto way_of = [&](const Layout& layout) {
        const Way way = layout.way.with(layout.order.word);
        return empties.empty() || has_any(empties, void_marks) ? way : way.with("empty=" + mark_text(empties[0]));
    };
    const Marks discs = all_but(distinct(cells), empties);
    if (discs.size() > 2) {
        std::string list;
        for (const char32_t mark : discs) add_item(list, mark_text(mark));
        readings.rule_out({}, {"read.many_marks", {{"marks", snippet(list)}}});
        return false;
    }
    bool has_reading = false;
    std::vector<std::pair<Cells, const Layout*>> afloat;
    for (const Layout& layout : layouts) {
        if (const Cells floaters = floating(discs, cells, layout); floaters != 0) {
            afloat.emplace_back(floaters, &layout);
            continue;
        }
        std::array<MarkedPlayer, 2> players{};
        for (std::size_t index = 0; index < discs.size(); ++index)
            players[index] = {discs[index], cells_marked(discs[index], cells, layout)};
        if (!read_players(Shape<Cells>(layout.size), players, captions, way_of(layout), readings)) continue;
        has_reading = true;
        if (layout.is_customary) break;
    }
    std::ranges::stable_sort(afloat, {}, [](const auto& each) { return count_cells(each.first); });
    for (const auto& [floaters, layout] : afloat) {
        const Shape<Cells> shape(layout->size);
        readings.rule_out(way_of(*layout),
                          {"read.floating",
                           {{"column", shape.column_of(floaters)}, {"row", first_cell(floaters) % shape.stride + 1}}});
    }
    return has_reading;
}

/// Adds the readings of the cells in those layouts, and returns whether there is any.
bool read_layouts(const Marks& cells, const std::vector<Layout>& layouts, const Captions& captions,
                  Readings& readings) {
    bool has_reading = false;
    for (const Marks& empties : empties_of(cells))
        has_reading |= read_with_empties(empties, cells, layouts, captions, readings);
    return has_reading;
}

/// The boards that a drawing may be when no size binds it, each with its way. A small one is only offered.
std::vector<std::pair<Size, Way>> boards_for(Size drawn, const Captions& captions, const PasteOptions& options,
                                             Way way) {
    if (std::ranges::count(captions.sizes, drawn) > 0 || options.size == drawn) return {{drawn, way}};
    std::vector<std::pair<Size, Way>> boards;
    for (const Size size : captions.sizes) {
        if (fits_in(drawn, size)) boards.emplace_back(size, way);
    }
    if (!boards.empty()) return boards;
    if (!is_small(drawn)) return {{drawn, way}};
    way.needs_size = true;
    way.doubt = {"read.small", {{"size", to_string(drawn)}}};
    for (const Size size : {options.size.value_or(classic_size), classic_size, drawn}) {
        if (fits_in(drawn, size)) boards.emplace_back(size, way);
    }
    return boards;
}

/// The ways in which the lines of a grid may be its rows.
std::vector<Layout> row_layouts(const Grid& grid, const Captions& captions, const Way& way,
                                const PasteOptions& options) {
    const Size drawn = grid.size();
    const std::optional<Size> binding = binding_size(captions, options);
    std::vector<std::pair<Size, Way>> boards;
    if (!binding) boards = boards_for(drawn, captions, options, way);
    if (binding && fits_in(drawn, *binding)) boards.emplace_back(*binding, way);
    std::vector<Layout> layouts;
    for (const auto& [size, its_way] : boards) {
        layouts.push_back({top_first, drawn, size, its_way, grid.is_upright && boards.size() == 1});
        layouts.push_back({bottom_first, drawn, size, its_way});
    }
    return layouts;
}

/// The ways in which they may be its columns. Unless the board is then the classic one, or its size says so, that is
/// only offered: a disc that floats in a list of rows may well rest in a list of columns.
std::vector<Layout> column_layouts(const Grid& grid, const Captions& captions, const Way& way,
                                   const Readings& readings) {
    const Size drawn = grid.size();
    const Size turned{drawn.rows, drawn.columns};
    const std::optional<Size> binding = binding_size(captions, readings.options());
    const bool may_be =
        !grid.is_upright &&
        (grid.is_list ? !is_small(turned) : turned == classic_size && has_only(grid.rows.back(), number_marks));
    std::vector<Layout> layouts;
    for (const CellOrder order : {columns_up, columns_down}) {
        const bool is_told = readings.is_chosen(order.word) || (binding == turned && turned != drawn);
        if (binding.value_or(turned) != turned || !(is_told || may_be)) continue;
        const bool is_plain = is_told || (grid.is_list && turned == classic_size);
        layouts.push_back({order, turned, turned, is_plain ? way : way.on_request(order.word)});
    }
    return layouts;
}

/// Whether nothing suggests that a grid lies on its side: it is the classic board, or its discs rest on its last row,
/// unless it is a program's lists that are more than each is long, as most boards' columns are.
bool is_plainly_rows(const Grid& grid, const Marks& cells, const Layout& from_top) {
    const Marks discs = all_but(distinct(cells), empties_of(cells).front());
    const Size drawn = from_top.drawn;
    if (discs.empty()) return Size{drawn.rows, drawn.columns} != classic_size || !grid.is_list;
    return drawn == classic_size ||
           (floating(discs, cells, from_top) == 0 && (drawn.columns >= drawn.rows || !grid.is_list));
}

/// Adds the reading in which lists of several lengths are each a column's discs, from the bottom.
void read_stacks(const Grid& grid, const Captions& captions, const Way& way, Readings& readings) {
    const auto columns = static_cast<int>(grid.rows.size());
    std::vector<Size> sizes = sizes_told(captions, readings.options());
    if (sizes.empty() || !readings.options().size_binds) sizes.insert(sizes.end(), {classic_size, Size{}});
    const auto size = std::ranges::find(sizes, columns, &Size::columns);
    if (size == sizes.end()) return;
    Marks cells;
    for (const Marks& stack : grid.rows) {
        if (std::ssize(stack) > size->rows) return;
        cells.append(stack).append(size->rows - stack.size(), blank_mark);
    }
    const Way asked = way.on_request(columns_up.word, {"read.ambiguous"});
    read_layouts(cells, {{columns_up, *size, *size, asked}}, captions, readings);
}

/// Adds the readings of just so many cells as a board has, and returns whether there is any.
bool read_all_cells(const Marks& cells, Size size, const Captions& captions, const Way& way, Readings& readings) {
    const bool is_tromps = has_only(cells, U"bxo") && is_among(U'b', cells);  // His data set has "b" for a blank.
    const bool is_kaggles = captions.is_called_board && has_only(cells, U"012");
    std::vector<Layout> layouts{{top_first, size, size, way, is_kaggles},
                                {bottom_first, size, size, way},
                                {columns_up, size, size, way, is_tromps},
                                {columns_down, size, size, way}};
    std::ranges::stable_partition(layouts, &Layout::is_customary);
    return read_layouts(cells, layouts, captions, readings);
}

}  // namespace

void read_grid(const Grid& grid, const Captions& captions, const Way& way, Readings& readings) {
    for (const Marks& row : grid.rows) {
        if (row.size() != grid.rows.front().size() || row.empty()) {
            readings.rule_out(way, {"read.ragged",
                                    {{"row", &row - grid.rows.data() + 1},
                                     {"cells", std::ssize(row)},
                                     {"columns", std::ssize(grid.rows.front())}}});
            if (grid.is_list) read_stacks(grid, captions, way, readings);
            return;
        }
    }
    const Marks cells = joined(grid.rows);
    const Size drawn = grid.size();
    if (!drawn.is_valid()) {
        readings.rule_out(way, {"read.too_large", {{"size", to_string(drawn)}}});
        return;
    }
    std::vector<Layout> layouts = row_layouts(grid, captions, way, readings.options());
    const std::vector<Layout> turned = column_layouts(grid, captions, way, readings);
    if (layouts.empty() && turned.empty()) {
        readings.rule_out(
            way, {"read.other_size",
                  {{"shown", to_string(drawn)}, {"size", to_string(*binding_size(captions, readings.options()))}}});
        return;
    }
    if (!layouts.empty() && is_plainly_rows(grid, cells, layouts.front()) &&
        read_layouts(cells, layouts, captions, readings))
        return;
    layouts.insert(layouts.end(), turned.begin(), turned.end());
    read_layouts(cells, layouts, captions, readings);
}

void read_cells(const Marks& cells, const Captions& captions, const Way& way, Readings& readings) {
    constexpr std::size_t most_counted = 1000;  // Of a much longer list, only the start is kept.
    if (cells.size() > most_counted) {
        readings.rule_out(way, {"read.many_cells"});
        return;
    }
    std::vector<Size> sizes = sizes_told(captions, readings.options());
    const auto is_unfilled = [&](Size size) {
        const bool is_as_stated =
            captions.columns.value_or(size.columns) == size.columns && captions.rows.value_or(size.rows) == size.rows;
        return !is_as_stated || (std::ssize(cells) != size.cells() && std::ssize(cells) != size.cells() + 1);
    };
    const Size expected = sizes.empty() ? classic_size : sizes.front();
    if (!binding_size(captions, readings.options())) {
        if (std::ranges::all_of(sizes, is_unfilled)) sizes = {classic_size, Size{}};
        if (const auto shape = captions.shape; shape && captions.sizes.empty())
            sizes.insert(sizes.begin(), {*shape, Size{shape->rows, shape->columns}});
    }
    std::erase_if(sizes, is_unfilled);
    if (sizes.empty()) {
        readings.rule_out(way, {"read.cell_count", {{"cells", std::ssize(cells)}, {"size", to_string(expected)}}});
        return;
    }
    for (const Size size : sizes) {
        if (std::ssize(cells) == size.cells()) {
            read_all_cells(cells, size, captions, way, readings);
            continue;
        }
        // A label usually comes last. With an empty cell at each end, either may be the label.
        const bool ends_in_label =
            read_all_cells(cells.substr(0, size.cells()), size, captions, way.with("label-last"), readings);
        if (!ends_in_label || (cells.front() == U'0' && cells.back() == U'0')) {
            const Way other = ends_in_label || !is_among(cells.front(), U"12") ? way.with("label-first")
                                                                               : way.on_request("label-first");
            read_all_cells(cells.substr(1), size, captions, other, readings);
        }
    }
}

}  // namespace sobremesa::connect4
