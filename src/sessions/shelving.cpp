// A first save, and the turns that lead to a sheet.
#include "sessions/shelving.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "sessions/generala_adviser.hpp"

namespace sobremesa::sessions {
namespace {

/// Stores the text as the next unfinished game in `folder`, and returns its number.
int store_as_new(const players::DataDir& dir, const Path& folder, std::string text) {
    const players::WriteAccess access(dir);
    players::ShelvedGame saved;
    players::GameShelf(folder).store(access, saved, std::move(text), false);
    return saved.id;
}

/// A game in which the players have written the sheet's cells in turn, from the top row down.
generala::Game game_up_to(const generala::Sheet& sheet) {
    require_playable(sheet);
    generala::Game game(sheet.rules(), sheet.players());
    while (game.sheet() != sheet) {
        const int player = game.player();
        const std::vector<generala::Row> open = game.sheet().open_rows(player);
        const auto row = std::ranges::find_if(open, [&](auto each) { return sheet.cell(player, each).has_value(); });
        if (row == open.end() || !game.write(*row, *sheet.cell(player, *row))) throw Failure("web.out_of_turn", {});
    }
    return game;
}

}  // namespace

int shelve(const Connect4Player& player, const players::Connect4Record& record) {
    return store_as_new(player.dir(), player.folder(), to_text(record));
}

int shelve(const players::DataDir& dir, players::TableSettings table, std::uint64_t seed,
           const std::optional<generala::Sheet>& sheet) {
    const generala::Game game =
        sheet ? game_up_to(*sheet) : generala::Game(table.rules, static_cast<int>(table.seats.size()));
    table.rules = game.sheet().rules();
    table.seats.resize(game.sheet().players());
    return store_as_new(dir, generala_folder(dir),
                        to_text(players::GeneralaRecord{local_time_now(), std::move(table), seed, game}));
}

}  // namespace sobremesa::sessions
