// What each move does, and whose turn comes next. referee.cpp says which moves are legal.
#include "generala/rules/game.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sobremesa::generala {
namespace {

/// Whether the turn has its dice, and they give its score on the sheet as it stood before the turn.
bool dice_give_score(const Turn& turn, const Sheet& sheet) {
    if (turn.rolls.empty()) return false;
    const bool is_real = is_generala_real(turn.row, turn.points, sheet.rules());
    if (sheet.wins_at_once(turn.player, {turn.rolls.front(), 1}) != is_real) return false;
    const Throw last{turn.rolls.back(), static_cast<int>(turn.rolls.size())};
    return sheet.points_for(turn.player, last, turn.row) == turn.points;
}

/// The same players' sheet, with only what these turns wrote.
Sheet filled_by(const std::vector<Turn>& turns, Sheet sheet) {
    for (int player = 0; player < sheet.players(); ++player) {
        for (const Row row : rows_of(sheet.rules())) sheet.set(player, row, std::nullopt);
    }
    for (const Turn& turn : turns) sheet.set(turn.player, turn.row, turn.points);
    return sheet;
}

/// How many turns each player has.
int rounds_of(const Sheet& sheet) { return static_cast<int>(rows_of(sheet.rules()).size()); }

}  // namespace

struct Game::Mover {
    Game& game;

    void operator()(const moves::Roll& move) const {
        game.current_.rolls.reserve(rolls_per_turn);
        game.current_.rolls.push_back(move.dice);
        const Sheet& sheet = game.sheet_;
        if (sheet.wins_at_once(game.player(), game.thrown())) {
            game.finish_turn(Row::generala, sheet.rules().real_points());
        }
    }

    void operator()(const moves::LateRoll& move) const {
        game.unseen_rolls_ = move.thrown.roll - 1;
        (*this)(moves::Roll{move.thrown.dice});
    }

    void operator()(const moves::Keep& move) const {
        game.standing_ = move.dice.size() == dice_count;
        if (game.standing_) return;
        game.current_.keeps.reserve(rolls_per_turn - 1);
        game.current_.keeps.push_back(move.dice);
    }

    void operator()(const moves::Score& move) const {
        const int points = game.sheet_.points_for(game.player(), game.thrown(), move.row);
        if (game.unseen_rolls_ > 0) game.current_ = {.player = game.player()};
        game.finish_turn(move.row, points);
    }

    void operator()(const moves::Write& move) const {
        game.current_ = {.player = game.player()};
        game.finish_turn(move.row, move.points);
    }

    /// Changes no other cell. It forgets the dice of that turn, those of a later one that would now score otherwise,
    /// and those on the table if the change ends the game.
    void operator()(const moves::Correct& move) const {
        game.turns_[game.turn_that_wrote(move.player, move.row)] = {move.player, {}, {}, move.to, move.points};
        game.sheet_ = filled_by({}, game.sheet_);
        for (Turn& turn : game.turns_) {
            if (!dice_give_score(turn, game.sheet_)) turn = {turn.player, {}, {}, turn.row, turn.points};
            game.sheet_.set(turn.player, turn.row, turn.points);
        }
        if (game.sheet_.is_finished()) game.start_turn_from(game.player());
    }

    void operator()(const moves::Skip& /*move*/) const {
        game.is_regular_ = false;
        game.start_turn_from(game.player() + 1);
    }

    void operator()(const moves::Join& /*move*/) const {
        game.is_regular_ = false;
        game.sheet_.add_player();
    }

    void operator()(const moves::Withdraw& move) const {
        game.is_regular_ = false;
        game.sheet_.withdraw(move.player);
        if (move.player == game.player() || game.sheet_.is_finished()) game.start_turn_from(game.player() + 1);
    }

    void operator()(const moves::Resign& move) const { game.resigner_ = move.player; }

    void operator()(const moves::Return& move) const { game.sheet_.readmit(move.player); }
};

int Game::round() const { return phase() == Phase::over && is_regular_ ? lap_ : std::min(lap_, rounds_of(sheet_)); }

Phase Game::phase() const {
    // Whatever finishes the sheet clears the table.
    if (resigner_ || (current_.rolls.empty() && sheet_.is_finished())) return Phase::over;
    if (current_.rolls.size() == current_.keeps.size()) return Phase::roll;
    return standing_ || thrown().roll == rolls_per_turn ? Phase::row : Phase::keep;
}

Throw Game::thrown() const {
    assert(!current_.rolls.empty());
    return {current_.rolls.back(), unseen_rolls_ + static_cast<int>(current_.rolls.size())};
}

int Game::turns_of(int seat) const { return static_cast<int>(std::ranges::count(turns_, seat, &Turn::player)); }

int Game::turns_owed(int seat) const {
    if (!has_turns_left(seat)) return 0;
    return std::max(0, std::min(seat < player() ? lap_ : lap_ - 1, rounds_of(sheet_)) - turns_of(seat));
}

std::vector<int> Game::winners() const { return resigner_ ? sheet_.leaders(resigner_) : sheet_.winners(); }

Sheet Game::outlook() const {
    if (is_regular_) return sheet_;
    const std::vector<int> remaining = sheet_.remaining();
    const auto is_in_step = [&](int seat) { return turns_of(seat) == turns_of(player()) + (seat < player() ? 1 : 0); };
    return sheet_.columns_of(std::ranges::all_of(remaining, is_in_step) ? remaining : std::vector{player()});
}

bool Game::play(const Move& move) {
    if (why_not(move)) return false;
    std::visit(Mover{*this}, move);
    assert(is_sound());
    return true;
}

int Game::turn_that_wrote(int seat, Row row) const {
    // A Generala Real may have written over an earlier G, so the last such turn is the one on the sheet.
    int turn = static_cast<int>(turns_.size()) - 1;
    while (turn >= 0 && (turns_[turn].player != seat || turns_[turn].row != row)) --turn;
    return turn;
}

bool Game::has_turns_left(int seat) const { return !sheet_.has_withdrawn(seat) && turns_of(seat) < rounds_of(sheet_); }

bool Game::is_sound() const {
    if (sheet_ != filled_by(turns_, sheet_) || (sheet_.is_finished() && !current_.rolls.empty())) return false;
    return phase() == Phase::over ||
           (has_turns_left(player()) && (!is_regular_ || player() == sheet_.player_to_move()));
}

void Game::finish_turn(Row row, int points) {
    sheet_.set(player(), row, points);
    current_.row = row;
    current_.points = points;
    const int seat = player();
    if (turns_.empty()) turns_.reserve(static_cast<std::size_t>(sheet_.players()) * max_rows);
    turns_.push_back(std::exchange(current_, {}));
    start_turn_from(turns_of(seat) < lap_ && has_turns_left(seat) ? seat : seat + 1);
}

void Game::start_turn_from(int seat) {
    const auto goes_on = [&] {
        return std::ranges::any_of(sheet_.remaining(), [&](int each) { return has_turns_left(each); });
    };
    for (;; ++seat) {
        if (seat == sheet_.players()) {
            seat = 0;
            ++lap_;
        }
        if ((has_turns_left(seat) && turns_of(seat) < lap_) || !goes_on()) break;
    }
    current_ = {.player = seat};
    unseen_rolls_ = 0;
    standing_ = false;
}

}  // namespace sobremesa::generala
