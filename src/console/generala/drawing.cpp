// Dice of box-drawing characters, and the tables of a turn.
#include "console/generala/drawing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "console/terminal.hpp"
#include "console/text_table.hpp"
#include "views/generala/house_rules.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::console {
namespace {

using generala::Row;

/// Draws the dice side by side.
void draw_dice(const generala::Dice& dice) {
    constexpr std::array<std::array<std::string_view, 3>, generala::face_count> pips{{
        {"     ", "  ●  ", "     "},
        {"●    ", "     ", "    ●"},
        {"●    ", "  ●  ", "    ●"},
        {"●   ●", "     ", "●   ●"},
        {"●   ●", "  ●  ", "●   ●"},
        {"●   ●", "●   ●", "●   ●"},
    }};
    std::array<std::string, 5> lines;
    for (const int face : dice.faces()) {
        lines.front() += " ┌───────┐";
        for (std::size_t line = 0; line < 3; ++line)
            lines[line + 1] += " │ " + std::string(pips[face - 1][line]) + " │";
        lines.back() += " └───────┘";
    }
    for (const std::string& line : lines) print_line(line);
}

/// The two cells that name a row: its label, which is what to type, and its name.
TextRow row_heading(const Screen& screen, Row row) {
    return {{std::string(label_of(row)), Style::strong}, {screen.text(views::row_name(row))}};
}

/// A player's name, cells and total. The name of one who has withdrawn is in brackets.
std::vector<TextCell> column_of(const Screen& screen, std::span<const storage::Seat> seats,
                                const generala::Sheet& sheet, int player, const generala::Turn* latest) {
    const std::string name = screen.text(views::player_name(seats, player));
    std::vector<TextCell> cells{sheet.has_withdrawn(player) ? TextCell{'(' + name + ')', Style::faint}
                                                            : TextCell{name, Style::strong}};
    for (const Row row : rows_of(sheet.rules())) {
        const auto score = sheet.cell(player, row);
        const bool is_latest = latest != nullptr && latest->player == player && latest->row == row;
        const Style style = is_latest ? Style::winning : Style::plain;
        cells.push_back(score ? TextCell{std::to_string(*score), style} : TextCell{"·", Style::faint});
    }
    cells.push_back({std::to_string(sheet.total(player)), Style::strong});
    return cells;
}

}  // namespace

void print_throw(const Screen& screen, const generala::Throw& thrown) {
    screen.say({"generala.throw", {{"roll", thrown.roll}, {"dice", views::spaced(thrown.dice)}}});
    if (is_terminal(Stream::out)) draw_dice(thrown.dice);
}

void print_rules(const Screen& screen, const generala::Rules& rules) {
    for (const Message& sentence : views::rule_sentences(rules)) screen.say(sentence);
}

void print_sheet(const Screen& screen, std::span<const storage::Seat> seats, const generala::Sheet& sheet,
                 const generala::Turn* latest) {
    constexpr int room_for_players = 66;  // What 80 columns leave beside the names of the rows.
    std::vector<TextRow> headings{{{}, {}}};
    for (const Row row : rows_of(sheet.rules())) headings.push_back(row_heading(screen, row));
    headings.push_back({{}, {screen.text({"generala.total"}), Style::strong}});
    std::vector<TextRow> block = headings;
    for (int player = 0, width = 0; player < sheet.players(); ++player) {
        const std::vector<TextCell> column = column_of(screen, seats, sheet, player, latest);
        const int needed = std::max(display_width(column.front().text), 3) + 2;
        if (width > 0 && width + needed > room_for_players) {
            print_table(std::exchange(block, headings), "<<>");
            print_line();
            width = 0;
        }
        width += needed;
        for (std::size_t line = 0; line < block.size(); ++line) block[line].push_back(column[line]);
    }
    print_table(block, "<<>");
}

void print_points(const Screen& screen, const generala::Throw& thrown, std::span<const Row> rows, generala::Rules rules,
                  bool has_generala) {
    std::vector<TextRow> table;
    for (const Row row : rows) {
        const int score = points(thrown, row, rules, has_generala);
        table.push_back(row_heading(screen, row));
        table.back().push_back({std::to_string(score), score > 0 ? Style::good : Style::faint});
    }
    print_table(table, "<<>");
}

void print_options(const Screen& screen, const sessions::RankedOptions& ranked, const generala::Dice& dice) {
    constexpr std::size_t shown = 5;
    print_paragraph(screen.text(ranked.heading()));
    std::vector<TextRow> table;
    for (const generala::Option& option : std::span(ranked.options).first(std::min(shown, ranked.options.size()))) {
        const Style style = table.empty() ? Style::good : Style::plain;
        table.push_back({{std::to_string(table.size() + 1) + '.'},
                         {screen.text(views::option_phrase(option, dice)), style},
                         {screen.text(views::value_phrase(option, ranked.for_points)), style}});
    }
    print_table(table, "<<>");
}

}  // namespace sobremesa::console
