// A first save, and the turns that lead to a sheet.
#include "sessions/shelving.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "generala/solver/reachable.hpp"
#include "sessions/generala_adviser.hpp"

namespace sobremesa::sessions {
namespace {

/// Stores the text as the next game in `folder`, and returns its number.
int store_as_new(const players::DataDir& dir, const Path& folder, std::string text, bool is_finished) {
    players::ShelvedGame saved;
    players::GameShelf(folder).save(dir, saved, std::move(text), is_finished);
    return saved.id;
}

/// A turn's row and points.
using Entry = std::pair<generala::Row, int>;

/// A player's turns, taken to have gone from the top row down. A Generala Real comes last, and it may have been
/// written over an earlier G, of which the sheet keeps no trace.
std::vector<Entry> entries_of(const generala::Sheet& sheet, int player, bool wrote_over) {
    using generala::Row;
    const bool has_real = sheet.generala_real_holder() == player;
    std::vector<Entry> entries;
    for (const Row row : rows_of(sheet.rules())) {
        const std::optional<int> points = sheet.cell(player, row);
        if (has_real && row == Row::generala) {
            const bool had_generala = sheet.cell(player, Row::doble) > 0;
            if (wrote_over) entries.emplace_back(row, possible_points(row).at(had_generala ? 1 : 0));
        } else if (points) {
            entries.emplace_back(row, *points);
        }
    }
    if (has_real) entries.emplace_back(Row::generala, generala::generala_real_points);
    return entries;
}

/// The game that fills the sheet by turns from the column `first`, which becomes its first seat; if there is one.
std::optional<generala::Game> game_from(const generala::Sheet& sheet, int first, bool wrote_over) {
    const int players = sheet.players();
    std::vector<std::vector<Entry>> by_seat;
    int turns = 0;
    for (int seat = 0; seat < players; ++seat) {
        by_seat.push_back(entries_of(sheet, (first + seat) % players, wrote_over));
        turns += static_cast<int>(by_seat.back().size());
    }
    generala::Game game(sheet.rules(), players);
    for (int turn = 0; turn < turns; ++turn) {
        const std::vector<Entry>& entries = by_seat[turn % players];
        const int round = turn / players;
        if (round >= std::ssize(entries) || !game.write(entries[round].first, entries[round].second))
            return std::nullopt;
    }
    return game;
}

/// A game that reaches a sheet, and the sheet's column for its first seat.
struct Reached {
    generala::Game game;
    int first;
};

/// The game behind a sheet. Throws a Failure that says why, if there is none.
Reached game_up_to(const generala::Sheet& sheet) {
    const auto reason = why_unreachable(sheet);
    if (reason && reason != generala::Unreachable::uneven_turns) require_playable(sheet);
    for (int first = 0; first < sheet.players(); ++first) {
        for (const bool wrote_over : {false, true}) {
            if (auto game = game_from(sheet, first, wrote_over)) return {std::move(*game), first};
        }
    }
    throw Failure("web.out_of_turn", {});
}

}  // namespace

int shelve(const Connect4Player& player, const players::Connect4Record& record) {
    return store_as_new(player.dir(), player.folder(), to_text(record), false);
}

int who_began(const generala::Sheet& sheet) { return game_up_to(sheet).first; }

int shelve(const players::DataDir& dir, players::TableSettings table, std::uint64_t seed,
           const std::optional<generala::Sheet>& sheet) {
    const auto [game, first] =
        game_up_to(sheet.value_or(generala::Sheet(table.rules, static_cast<int>(table.seats.size()))));
    table.rules = game.sheet().rules();
    table.seats.resize(game.sheet().players());
    std::ranges::rotate(table.seats, table.seats.begin() + first);
    const players::GeneralaRecord record{local_time_now(), std::move(table), seed, game};
    return store_as_new(dir, generala_folder(dir), to_text(record), record.is_over());
}

}  // namespace sobremesa::sessions
