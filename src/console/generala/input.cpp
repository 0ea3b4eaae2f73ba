// Reading dice and rows, and saying what is wrong with them.
#include "console/generala/input.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "generala/rules/row_names.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::console {
namespace {

using generala::Dice;
using generala::Row;

/// The line without the word `anotar` at its start.
std::string without_score_word(const Command& command) {
    return command.word == Word::score ? fmt::format("{}", fmt::join(command.arguments, " ")) : command.text;
}

/// The labels of the rows that the player has open.
std::string open_labels(const generala::Sheet& sheet, int player) {
    std::vector<std::string_view> labels;
    for (const Row row : sheet.open_rows(player)) labels.push_back(label_of(row));
    return fmt::format("{}", fmt::join(labels, ", "));
}

/// Why the player cannot score in the row, if that is so.
std::optional<Message> why_closed(const generala::Sheet& sheet, int player, Row row) {
    if (std::ranges::count(sheet.open_rows(player), row) > 0) return std::nullopt;
    return Message{sheet.cell(player, row) ? "generala.row_used" : "generala.bad_row",
                   {{"row", label_of(row)}, {"open", open_labels(sheet, player)}}};
}

}  // namespace

std::optional<Dice> typed_dice(std::string_view text) {
    const std::string digits = fmt::format("{}", fmt::join(split(text, " ,;\t"), ""));
    if (digits.empty()) return std::nullopt;
    return generala::parse_dice(digits);
}

generala::Choice typed_choice(const Command& command, const generala::Sheet& sheet, const Dice& dice, bool may_roll) {
    const int player = sheet.player_to_move();
    if (may_roll) {
        if (command.text.empty()) return dice;
        if (command.word == Word::all_dice && command.arguments.empty()) return Dice{};
        if (const auto again = typed_dice(command.text)) {
            if (!dice.contains(*again)) throw Failure("generala.no_such_dice", {{"dice", views::spaced(dice)}});
            return dice.without(*again);
        }
    }
    if (const auto row = generala::row_named(without_score_word(command))) {
        if (const auto reason = why_closed(sheet, player, *row)) throw Failure(*reason);
        return *row;
    }
    throw Failure(may_roll && command.word != Word::score ? "generala.bad_dice" : "generala.bad_row",
                  {{"dice", views::spaced(dice)}, {"open", open_labels(sheet, player)}});
}

std::optional<Entry> typed_entry(const Command& command) {
    const std::string text = without_score_word(command);
    const std::size_t gap = text.find_last_of(" ,");
    if (gap == std::string::npos) return std::nullopt;
    const auto row = generala::row_named(text.substr(0, text.find_last_not_of(" ,", gap) + 1));
    const auto points = parse_natural(text.substr(gap + 1));
    if (!row || !points) return std::nullopt;
    return Entry{*row, *points};
}

Message why_refused(const generala::Sheet& sheet, int player, Entry entry) {
    const std::vector<int> possible = possible_points(entry.row, sheet.rules());
    if (std::ranges::count(possible, entry.points) == 0) {
        return {"generala.bad_points",
                {{"row", label_of(entry.row)},
                 {"points", entry.points},
                 {"possible", fmt::format("{}", fmt::join(possible, ", "))}}};
    }
    return why_closed(sheet, player, entry.row).value_or(Message{"generala.bad_entry"});
}

}  // namespace sobremesa::console
