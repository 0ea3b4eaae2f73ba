// Dice of box-drawing characters, and the tables of a turn.
#include "console/generala/drawing.hpp"

#include <array>

#include "base/text.hpp"
#include "console/terminal.hpp"
#include "console/text_table.hpp"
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

}  // namespace

void print_throw(const Screen& screen, const generala::Throw& thrown) {
    screen.say({"generala.throw", {{"roll", thrown.roll}, {"dice", views::spaced(thrown.dice)}}});
    if (is_terminal(Stream::out)) draw_dice(thrown.dice);
}

void print_sheet(const Screen& screen, std::span<const storage::Seat> seats, const generala::Sheet& sheet,
                 const generala::Turn* latest) {
    const std::size_t name_length = 60 / sheet.players() - 3;  // So that the sheet fits in 80 columns.
    TextRow names{{}, {}};
    TextRow totals{{}, {screen.text({"generala.total"}), Style::strong}};
    for (int player = 0; player < sheet.players(); ++player) {
        const std::string name = screen.text(views::player_name(seats, player));
        names.push_back({seats[player].name.empty() ? name : printable(name, name_length), Style::strong});
        totals.push_back({std::to_string(sheet.total(player)), Style::strong});
    }
    std::vector<TextRow> rows{names};
    for (const Row row : rows_of(sheet.rules())) {
        TextRow& cells = rows.emplace_back(row_heading(screen, row));
        for (int player = 0; player < sheet.players(); ++player) {
            const auto score = sheet.cell(player, row);
            const bool is_latest = latest != nullptr && latest->player == player && latest->row == row;
            const Style style = is_latest ? Style::winning : Style::plain;
            cells.push_back(score ? TextCell{std::to_string(*score), style} : TextCell{"·", Style::faint});
        }
    }
    rows.push_back(totals);
    print_table(rows, "<<>");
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
    screen.say({ranked.for_points ? "advice.for_points" : "advice.to_win"});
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
