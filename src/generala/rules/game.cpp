// The steps of a turn, and taking them back.
#include "generala/rules/game.hpp"

#include <algorithm>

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

}  // namespace

Phase Game::phase() const {
    if (sheet_.is_finished()) return Phase::over;
    if (current_.rolls.size() == current_.keeps.size()) return Phase::roll;
    return standing_ || thrown().roll == rolls_per_turn ? Phase::row : Phase::keep;
}

Throw Game::thrown() const { return {current_.rolls.back(), unseen_rolls_ + static_cast<int>(current_.rolls.size())}; }

bool Game::roll(const Dice& dice) {
    if (phase() != Phase::roll || dice.size() != dice_count || !dice.contains(kept())) return false;
    current_.rolls.push_back(dice);
    if (sheet_.wins_at_once(player(), thrown())) finish_turn(Row::generala, sheet_.rules().real_points());
    return true;
}

bool Game::join_turn(const Throw& thrown) {
    if (phase() != Phase::roll || !current_.rolls.empty() || !thrown.is_valid()) return false;
    unseen_rolls_ = thrown.roll - 1;
    return roll(thrown.dice);
}

bool Game::keep(const Dice& dice) {
    if (phase() != Phase::keep || !thrown().dice.contains(dice)) return false;
    standing_ = dice.size() == dice_count;
    if (!standing_) current_.keeps.push_back(dice);
    return true;
}

bool Game::score(Row row) {
    if (phase() != Phase::keep && phase() != Phase::row) return false;
    const int points = sheet_.points_for(player(), thrown(), row);
    if (unseen_rolls_ > 0) return write(row, points);
    if (!can_write(row, points)) return false;
    finish_turn(row, points);
    return true;
}

bool Game::write(Row row, int points) {
    if (phase() == Phase::over || !can_write(row, points)) return false;
    current_ = {.player = player()};
    finish_turn(row, points);
    return true;
}

bool Game::correct(int turn, Row row, int points) {
    if (turn < 0 || turn >= std::ssize(turns_)) return false;
    Game corrected(sheet_.rules(), sheet_.players());
    for (int index = 0; index < std::ssize(turns_); ++index) {
        const Turn entry = index == turn ? Turn{.row = row, .points = points} : turns_[index];
        const bool keeps_dice = dice_give_score(entry, corrected.sheet_);
        if (!corrected.write(entry.row, entry.points)) return false;
        if (keeps_dice) corrected.turns_.back() = entry;
    }
    if (corrected.phase() == Phase::over) {
        *this = corrected;
    } else {
        sheet_ = corrected.sheet_;
        turns_ = corrected.turns_;
    }
    return true;
}

bool Game::undo() {
    if (standing_) {
        standing_ = false;
    } else if (current_.rolls.size() > current_.keeps.size()) {
        current_.rolls.pop_back();
        if (current_.rolls.empty()) unseen_rolls_ = 0;
    } else if (!current_.keeps.empty()) {
        current_.keeps.pop_back();
    } else if (!turns_.empty()) {
        reopen_last_turn();
    } else {
        return false;
    }
    return true;
}

bool Game::can_write(Row row, int points) const {
    if (is_generala_real(row, points, sheet_.rules())) return sheet_.real_wins(player());
    if (row == Row::doble && points > 0 && !sheet_.has_generala(player())) return false;
    return std::ranges::count(sheet_.open_rows(player()), row) > 0 &&
           std::ranges::count(possible_points(row, sheet_.rules()), points) > 0;
}

void Game::finish_turn(Row row, int points) {
    sheet_.set(player(), row, points);
    current_.row = row;
    current_.points = points;
    turns_.push_back(current_);
    current_ = {.player = (player() + 1) % sheet_.players()};
    unseen_rolls_ = 0;
    standing_ = false;
}

void Game::reopen_last_turn() {
    const Turn last = turns_.back();
    turns_.pop_back();
    // A Generala Real may have written over G, so the sheet is filled afresh.
    sheet_ = Sheet(sheet_.rules(), sheet_.players());
    for (const Turn& turn : turns_) sheet_.set(turn.player, turn.row, turn.points);
    current_ = {.player = last.player, .rolls = last.rolls, .keeps = last.keeps};
    if (is_generala_real(last.row, last.points, sheet_.rules())) current_.rolls.clear();
}

}  // namespace sobremesa::generala
