// Why the rules refuse a move.
#include <algorithm>

#include "generala/rules/game.hpp"

namespace sobremesa::generala {
namespace {

/// Why no dice could give the player these points in this row of the sheet, if none could.
std::optional<Illegal> why_not_write(const Sheet& sheet, int player, Row row, int points) {
    if (is_generala_real(row, points, sheet.rules())) {
        return sheet.real_wins(player) ? std::nullopt : std::optional(Illegal::real_scratched);
    }
    if (row == Row::doble && !sheet.rules().doble) return Illegal::no_such_row;
    if (points != 0 && std::ranges::count(possible_points(row, sheet.rules()), points) == 0)
        return Illegal::impossible_points;
    if (sheet.cell(player, row)) return Illegal::row_used;
    if (row == Row::doble && points > 0 && !sheet.has_generala(player)) return Illegal::doble_too_soon;
    return std::nullopt;
}

}  // namespace

struct Game::Referee {
    using Reason = std::optional<Illegal>;

    const Game& game;

    Reason operator()(const moves::Roll& move) const {
        if (game.phase() == Phase::row) return Illegal::no_rolls_left;
        if (game.phase() == Phase::keep) return Illegal::already_rolled;
        if (move.dice.size() != dice_count) return Illegal::not_a_throw;
        return unless(move.dice.contains(game.kept()), Illegal::kept_dice_missing);
    }

    Reason operator()(const moves::LateRoll& move) const {
        if (!game.current().rolls.empty()) return Illegal::already_rolled;
        return unless(move.thrown.is_valid(), Illegal::not_a_throw);
    }

    Reason operator()(const moves::Keep& move) const {
        if (game.phase() == Phase::roll) return Illegal::not_rolled;
        if (game.phase() == Phase::row) return Illegal::no_rolls_left;
        return unless(game.thrown().dice.contains(move.dice), Illegal::no_such_dice);
    }

    Reason operator()(const moves::Score& move) const {
        if (game.phase() == Phase::roll) return Illegal::not_rolled;
        return (*this)(moves::Write{move.row, game.sheet().points_for(game.player(), game.thrown(), move.row)});
    }

    Reason operator()(const moves::Write& move) const {
        return why_not_write(game.sheet(), game.player(), move.row, move.points);
    }

    Reason operator()(const moves::Correct& move) const {
        if (!is_seat(move.player)) return Illegal::no_such_player;
        const int corrected = game.turn_that_wrote(move.player, move.row);
        if (corrected < 0) return Illegal::nothing_written;
        Sheet refilled(game.sheet().rules(), game.sheet().players());
        for (int index = 0; const Turn& turn : game.turns()) {
            if (refilled.generala_real_holder()) return Illegal::real_not_last;
            const auto [row, points] =
                index++ == corrected ? moves::Write{move.to, move.points} : moves::Write{turn.row, turn.points};
            if (const Reason reason = why_not_write(refilled, turn.player, row, points)) return reason;
            refilled.set(turn.player, row, points);
        }
        return std::nullopt;
    }

    Reason operator()(const moves::Skip& /*move*/) const {
        for (int seat = 0; is_seat(seat); ++seat) {
            if (seat != game.player() && game.has_turns_left(seat)) return std::nullopt;
        }
        return Illegal::nobody_else;
    }

    Reason operator()(const moves::Join& /*move*/) const {
        return unless(game.sheet().players() < max_players, Illegal::table_full);
    }

    Reason operator()(const moves::Withdraw& move) const {
        if (const Reason reason = (*this)(moves::Resign{move.player})) return reason;
        return unless(game.sheet().remaining().size() > 2, Illegal::last_two);
    }

    Reason operator()(const moves::Resign& move) const {
        if (!is_seat(move.player)) return Illegal::no_such_player;
        return unless(!game.sheet().has_withdrawn(move.player), Illegal::already_withdrawn);
    }

    Reason operator()(const moves::Return& move) const {
        if (!is_seat(move.player)) return Illegal::no_such_player;
        return unless(game.sheet().has_withdrawn(move.player), Illegal::not_withdrawn);
    }

    /// The reason, unless all is well.
    static Reason unless(bool is_well, Illegal reason) { return is_well ? Reason() : reason; }
    /// Whether the table has that seat.
    [[nodiscard]] bool is_seat(int seat) const { return seat >= 0 && seat < game.sheet().players(); }
};

std::optional<Illegal> Game::why_not(const Move& move) const {
    const bool corrects_the_end = std::holds_alternative<moves::Correct>(move) && !resigner_;
    if (phase() == Phase::over && !corrects_the_end) return Illegal::game_over;
    return std::visit(Referee{*this}, move);
}

}  // namespace sobremesa::generala
