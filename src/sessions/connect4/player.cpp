// The menu's operations on one player's files.
#include "sessions/connect4/player.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "connect4/engine/scale.hpp"
#include "connect4/rules/notation.hpp"
#include "storage/connect4/configuration_file.hpp"
#include "storage/names.hpp"
#include "storage/notebook.hpp"

namespace sobremesa::sessions {
namespace {

/// Throws a Failure unless the game can go on after its first `moves`.
void require_move_before_end(const storage::Replay& game, int moves) {
    const int last = game.position().discs() - (game.position().is_over() ? 1 : 0);
    if (moves < 0 || moves > last) throw Failure("history.no_such_move", {{"last", last}});
}

}  // namespace

using storage::FileKind;

Connect4Player::Connect4Player(storage::DataDir dir, const storage::Nick& nick)
    : dir_(std::move(dir)),
      found_(storage::PlayerFiles::of(dir_, storage::Nick::stored(storage::Names::of(dir_).current(nick.text())))) {
    settle_pending_of(dir_, folder());
}

void Connect4Player::log_in() const {
    dir_.attempt([&] {
        dir_.require_writable();
        // A known player takes no lock, and so does not wait for others' results to be counted.
        if (is_there(found_.file(FileKind::configuration))) return;
        const storage::WriteAccess access(dir_);
        const Path configuration = file(FileKind::configuration);
        if (!is_there(configuration)) write_board_size(dir_, configuration, {});
    });
}

connect4::Size Connect4Player::board_size() const {
    return storage::read_board_size(files_for(FileKind::configuration).existing(FileKind::configuration));
}

void Connect4Player::set_board_size(connect4::Size size) const {
    if (!size.is_valid() || !size.fits_a_line()) throw Failure("size.too_small", {});
    const storage::WriteAccess access(dir_);
    const storage::PlayerFiles own = files();
    dir_.attempt([&] { pin_board_of_last_game(dir_, own.file(FileKind::last_game), likely_board()); });
    std::vector<Path> configurations = own.existing(FileKind::configuration);
    if (configurations.empty()) configurations.push_back(own.file(FileKind::configuration));
    for (const Path& configuration : configurations) write_board_size(dir_, configuration, size);
    const auto note = [&](storage::Notebook& notebook) {
        notebook.board = to_string(size);
        notebook.board_chosen = stamp_after(notebook.board_chosen + 1);  // Later than an edit by hand counts as.
    };
    dir_.attempt([&] { change_notebook(dir_, access, folder(), note); });
}

int Connect4Player::level() const { return read_notebook(dir_, folder()).level; }

bool Connect4Player::set_level(int level) const {
    return update_notebook(dir_, folder(), [&](storage::Notebook& notebook) {
        notebook.level = level;
        notebook.level_chosen = stamp_after(notebook.level_chosen);
    });
}

storage::Standing Connect4Player::standing() const { return {nick(), read_results(dir_, files())}; }

storage::PracticeTotals Connect4Player::practice_results() const {
    storage::PracticeTotals totals;
    dir_.attempt([&] { totals = counted_practice(dir_, folder()); });
    return totals;
}

storage::RatedGames Connect4Player::rated_games() const { return read_notebook(dir_, folder()).rated; }

storage::Replay Connect4Player::game_or_last(std::optional<int> id) const {
    if (id) return open(*id).record().game;
    const auto game = read_last_game(dir_, file(FileKind::last_game), likely_board());
    if (!game) throw Failure("history.none_finished", {});
    return *game;
}

std::vector<Connect4Entry> Connect4Player::history(HistoryPage page) const {
    return read_played(dir_, shelf(), shelf().all(), storage::read_connect4_record, page);
}

std::vector<Connect4Entry> Connect4Player::unfinished() const {
    return read_played(dir_, shelf(), shelf().unfinished(), storage::read_connect4_record);
}

Connect4Progress Connect4Player::progress(const std::vector<Connect4Entry>& games) const {
    const storage::Notebook notebook = read_notebook(dir_, folder());
    int level = storage::person;
    std::vector<double> scores;
    std::vector<double> mistakes;
    for (const auto* entry : by_date(games)) {
        const auto& [id, record] = *entry;
        const auto result = record.result();
        if (!result) continue;
        if (level == storage::person && !record.rating) level = record.level;
        if (level != storage::person && !record.rating && record.level == level) {
            storage::Tally game;
            game.add(*result);
            scores.push_back(game.score());
        }
        if (notebook.lessons.contains(id)) mistakes.push_back(static_cast<double>(notebook.lessons.at(id).size()));
    }
    return {level, trend_of(scores), trend_of(mistakes)};
}

Connect4Session Connect4Player::new_game(const Connect4Setup& setup) const {
    dir_.require_writable();
    const storage::Replay game =
        setup.start ? *setup.start : storage::Replay{setup.size ? *setup.size : board_size(), setup.rival_begins, {}};
    if (setup.start) require_move_before_end(game, game.position().discs());
    const std::optional<int> rating = setup.adaptive ? rated_games().course().back().fitting_rival() : setup.rating;
    return {dir_,
            nick(),
            {.nick = nick().text(),
             .started = local_time_now(),
             .game = game,
             .level = rating ? connect4::level_near(*rating, game.size) : setup.level,
             .seed = setup.seed,
             .given_moves = game.position().discs(),
             .helped = setup.tutor || setup.start,
             .tutor = setup.tutor,
             .rival = setup.level == storage::person ? setup.rival : "",
             .rating = rating,
             .adaptive = setup.adaptive}};
}

Connect4Session Connect4Player::play_on(const storage::Connect4Record& source, int moves, std::uint64_t seed) const {
    require_move_before_end(source.game, moves);
    return new_game({.level = source.level, .seed = seed, .start = source.game.first(moves), .rating = source.rating});
}

Connect4Setup Connect4Player::as_rematch_of(int id, Connect4Setup setup) const {
    const storage::Connect4Record record = open(id).record();
    setup.size = record.game.size;
    setup.rival = record.rival;
    if (!setup.rating && !setup.adaptive)
        std::tie(setup.rating, setup.adaptive) = std::tie(record.rating, record.adaptive);
    if (record.given_moves > 0 || (record.helped && record.game.size != board_size()))
        setup.start = record.game.first(record.given_moves);
    return setup;
}

Connect4Session Connect4Player::open(const storage::ShelvedGame& saved) const {
    return {dir_, nick(), read_connect4_record(saved), saved};
}

connect4::Size Connect4Player::likely_board() const {
    try {
        return board_size();
    } catch (const Failure&) {
        return {};
    }
}

storage::PlayerFiles Connect4Player::files_for(FileKind kind) const {
    const std::vector<Path> known = found_.existing(kind);
    return !known.empty() && std::ranges::all_of(known, is_there) ? found_ : files();
}

std::vector<storage::Standing> current_standings(const storage::DataDir& dir) {
    settle_pending(dir);
    return read_standings(dir);
}

std::vector<storage::Standing> refresh_ranking(const storage::DataDir& dir) {
    settle_pending(dir);
    std::optional<storage::WriteAccess> access;
    dir.attempt([&] { access.emplace(dir); });
    std::vector<storage::Standing> standings = read_standings(dir);
    if (access) dir.attempt([&] { write_ranking(dir, *access, standings); });
    return standings;
}

}  // namespace sobremesa::sessions
