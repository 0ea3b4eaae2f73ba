// Finding whom a remark is about, and checking it against the cells.
#include "storage/generala/sheet_remarks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "storage/generala/sheet_words.hpp"

namespace sobremesa::storage {
namespace {

using generala::Row;

/// The texts of some cells as one, at the line of the first.
CsvCell joined(const CsvRow& cells) {
    CsvCell remark;
    for (const CsvCell& cell : cells) {
        if (cell.text.empty()) continue;
        remark = remark.text.empty() ? cell : CsvCell{remark.text + ' ' + cell.text, remark.line};
    }
    return remark;
}

/// Goes through the remarks of one table.
struct RemarkAuditor {
    using Some = std::vector<PlayerColumn*>;

    const SheetLayout& layout;
    generala::Rules rules;
    std::vector<PlayerColumn>& players;
    SheetOwner& owner;

    /// The players of whom something is true.
    [[nodiscard]] Some those(const std::function<bool(const PlayerColumn&)>& is_meant) const {
        Some some;
        for (PlayerColumn& player : players) {
            if (is_meant(player)) some.push_back(&player);
        }
        return some;
    }

    /// Those whom a line names or ticks.
    [[nodiscard]] Some singled_out(const CsvRow& line) const {
        const std::string text = joined(line).text;
        return those([&](const auto& player) { return player.is_named_in(text) || is_tick(line[player.column].text); });
    }

    /// Whether a player has a Generala Real, in G or on a line of its own.
    [[nodiscard]] bool has_real(const PlayerColumn& player) const {
        return player.has_real || player.points(Row::generala) == rules.real_points();
    }

    /// Whether the cells make a player the winner, or would if the game ended here.
    [[nodiscard]] bool leads(const PlayerColumn& player) const {
        const Some holders = those([&](const PlayerColumn& other) { return has_real(other); });
        if (!holders.empty() && rules.real != generala::Real::never) return has_real(player);
        return those([&](const PlayerColumn& other) { return other.sum() > player.sum(); }).empty();
    }

    /// Asks whether a remark means that one of these players has a Generala Real, unless one is known to.
    void ask_who_has_real(const CsvCell& remark, const Some& meant) const {
        if (meant.empty() || std::ranges::any_of(meant, [&](const auto* player) { return has_real(*player); })) return;
        std::vector<Message> readings;
        for (const PlayerColumn* player : meant) readings.push_back({"reading.real", {player->name()}});
        readings.push_back({"reading.cells"});
        const std::size_t chosen = owner.choose(owner.about(remark, "doubt.remark"), readings);
        if (chosen < meant.size()) meant[chosen]->has_real = true;
    }

    /// Checks a line that is no row.
    void audit_line(const CsvRow& line) const {
        const CsvCell remark = joined(line);
        const Some named = those([&](const PlayerColumn& player) { return player.is_named_in(remark.text); });
        const bool wins = speaks_of_winning(remark.text);
        if (speaks_of_served(remark.text) && served_row(remark.text).value_or(Row::generala) == Row::generala) {
            // Other ticks have been gone through with the line's points.
            const std::string& label = layout.label(line).text;
            ask_who_has_real(remark, speaks_of_winning(label) && !served_row(label) ? singled_out(line) : named);
        } else if (wins) {
            const Some meant = singled_out(line);
            const auto is_ahead = [&](const PlayerColumn* player) { return leads(*player); };
            if (std::ranges::none_of(meant, is_ahead)) ask_who_has_real(remark, meant);
        } else if (!named.empty() && speaks_of_extra_points(remark.text)) {
            owner.choose(owner.about(remark, "doubt.remark"), {{"reading.cells"}});
        }
    }

    /// Checks what stands beside the scores of G, which may say that one of them was served.
    void audit_beside_g(CsvRow line) const {
        const Some holders = those([](const PlayerColumn& player) { return player.points(Row::generala) > 0; });
        for (const PlayerColumn& player : players) line[player.column] = {};
        for (std::size_t column = 0; column < line.size(); ++column) {
            const CsvCell& cell = line[column];
            if (column == layout.grid.label_column) continue;
            if (speaks_of_served(cell.text)) {
                const Some named = those([&](const PlayerColumn& player) { return player.is_named_in(cell.text); });
                const bool is_bare = plain_words(cell.text).size() <= 2 && !speaks_of_winning(cell.text);
                ask_who_has_real(cell, named.empty() && is_bare ? holders : named);
            }
            const auto says_served = [&](const CsvRow* header) { return speaks_of_served((*header)[column].text); };
            const auto header = std::ranges::find_if(layout.above, says_served);
            if (header != layout.above.end() && is_tick(cell.text) && !speaks_of_winning(cell.text)) {
                ask_who_has_real({(**header)[column].text + ": " + cell.text, cell.line}, holders);
            }
        }
    }

    /// Notes the order of play, if a line numbers it or says who began.
    void note_order(const CsvRow& line) const {
        const std::string& label = layout.label(line).text;
        if (is_among(label, "orden,orden de juego,order,turno")) {
            for (PlayerColumn& player : players) player.turn = leading_number(line[player.column].text).value_or(0);
        } else if (const Some first = speaks_of_beginning(label) ? singled_out(line) : Some(); first.size() == 1) {
            for (std::size_t place = 0; place < players.size(); ++place) {
                const auto index = static_cast<std::size_t>(first.front() - players.data()) + place;
                players[index % players.size()].turn = static_cast<int>(place) + 1;
            }
        }
    }
};

}  // namespace

void account_for_remarks(const SheetLayout& layout, const generala::Rules& rules, std::vector<PlayerColumn>& players,
                         SheetOwner& owner) {
    const RemarkAuditor auditor{layout, rules, players, owner};
    for (const CsvRow* line : layout.above) auditor.note_order(*line);
    for (const CsvRow* line : layout.below) {
        auditor.note_order(*line);
        auditor.audit_line(*line);
    }
    if (layout.rows.contains(Row::generala)) auditor.audit_beside_g(*layout.rows.at(Row::generala));
}

}  // namespace sobremesa::storage
