// Trying each player as the first, and writing the turns in order.
#include "generala/rules/reconstruction.hpp"

#include <utility>
#include <vector>

namespace sobremesa::generala {
namespace {

/// A turn's row and points.
using Entry = std::pair<Row, int>;

/// A player's turns, taken to have gone from the top row down. A Generala Real comes last, and it may have been
/// written over an earlier G, of which the sheet keeps no trace.
std::vector<Entry> entries_of(const Sheet& sheet, int player, bool wrote_over) {
    const bool has_real = sheet.generala_real_holder() == player;
    std::vector<Entry> entries;
    for (const Row row : rows_of(sheet.rules())) {
        const std::optional<int> points = sheet.cell(player, row);
        if (has_real && row == Row::generala) {
            const bool had_generala = sheet.cell(player, Row::doble) > 0 || sheet.rules().real != Real::wins;
            if (wrote_over) entries.emplace_back(row, had_generala ? sheet.rules().generala_points : 0);
        } else if (points) {
            entries.emplace_back(row, *points);
        }
    }
    if (has_real) entries.emplace_back(Row::generala, sheet.rules().real_points());
    return entries;
}

/// The game that fills the sheet by turns from the column `first`, which becomes its first seat; if there is one.
std::optional<Game> game_from(const Sheet& sheet, int first, bool wrote_over) {
    const int players = sheet.players();
    std::vector<std::vector<Entry>> by_seat;
    int turns = 0;
    for (int seat = 0; seat < players; ++seat) {
        by_seat.push_back(entries_of(sheet, (first + seat) % players, wrote_over));
        turns += static_cast<int>(by_seat.back().size());
    }
    Game game(sheet.rules(), players);
    for (int turn = 0; turn < turns; ++turn) {
        const std::vector<Entry>& entries = by_seat[turn % players];
        const int round = turn / players;
        if (round >= std::ssize(entries) || !game.write(entries[round].first, entries[round].second))
            return std::nullopt;
    }
    return game;
}

}  // namespace

std::optional<Reconstruction> reconstruct(const Sheet& sheet) {
    for (int first = 0; first < sheet.players(); ++first) {
        for (const bool wrote_over : {false, true}) {
            if (auto game = game_from(sheet, first, wrote_over)) return Reconstruction{std::move(*game), first};
        }
    }
    return std::nullopt;
}

}  // namespace sobremesa::generala
