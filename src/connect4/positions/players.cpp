// The counts tell who began, unless they are equal. Then the captions do, or else the custom that X, 1 and red begin.
#include "connect4/positions/players.hpp"

#include <algorithm>
#include <cstdlib>

#include "connect4/positions/move_order.hpp"

namespace sobremesa::connect4 {
namespace {

using Players = std::array<MarkedPlayer, 2>;

/// -1 for the mark of the player who usually begins, 1 for the other's, and 0 for a mark with no custom.
int rank_of(char32_t mark) { return (is_among(mark, second_marks) ? 1 : 0) - (is_among(mark, first_marks) ? 1 : 0); }

/// Whether custom says that the first of the players began. It says nothing of 0 against 1.
bool has_custom(const Players& players) {
    if (players[1].mark == 0 || players[0].mark == 0) return rank_of(players[0].mark) != rank_of(players[1].mark);
    if (players[0].mark == U'1' && players[1].mark == U'0') return false;
    return rank_of(players[0].mark) < 0 && rank_of(players[1].mark) >= 0;
}

/// A player's mark, as people wrote it.
std::string name_of(const MarkedPlayer& player) { return player.mark != 0 ? mark_text(player.mark) : "?"; }

/// Who began, if the sentence is about one of these players.
std::optional<int> beginner_by(const Turn& turn, const Players& players) {
    std::optional<int> named;
    if (has_custom(players) && rank_of(turn.mark) != 0) named = rank_of(turn.mark) < 0 ? 0 : 1;
    for (const int player : {0, 1}) {
        if (players[player].mark == turn.mark) named = player;
    }
    if (!named) return std::nullopt;
    const bool is_even = count_cells(players[0].discs) == count_cells(players[1].discs);
    const bool began = turn.role == Turn::Role::began || (turn.role == Turn::Role::moves_next) == is_even;
    return began ? *named : 1 - *named;
}

/// Why no game reaches these discs.
Failure why_unreachable(const Shape<Cells>& shape, const Players& players) {
    const bool first_won = has_four(shape, players[0].discs);
    const bool second_won = has_four(shape, players[1].discs);
    if (first_won && second_won) return {"read.both_won", {}};
    const Cells winners = players[first_won ? 0 : 1].discs;
    const Cells losers = players[first_won ? 1 : 0].discs;
    const bool went_on = (first_won || second_won) &&
                         (count_cells(winners) < count_cells(losers) || !fours_allow(shape, winners, losers));
    return {went_on ? "read.after_the_end" : "read.no_order", {}};
}

/// A game that the player `beginner` began.
Pasted game_begun_by(int beginner, const Shape<Cells>& shape, const Players& players) {
    const auto moves = find_move_order(shape, players[beginner].discs, players[1 - beginner].discs);
    if (!moves) throw why_unreachable(shape, players);
    return {shape.size, *moves, beginner == 1 && has_custom(players)};
}

}  // namespace

bool read_players(const Shape<Cells>& shape, Players players, const Captions& captions, const Way& way,
                  Readings& readings) {
    std::ranges::stable_sort(players, {}, [](const MarkedPlayer& player) { return rank_of(player.mark); });
    if ((players[0].discs | players[1].discs) == 0) return readings.attempt(way, [&] { return Pasted{shape.size}; });
    const int lead = count_cells(players[0].discs) - count_cells(players[1].discs);
    const int leader = lead >= 0 ? 0 : 1;
    if (std::abs(lead) > 1) {
        readings.rule_out(way, {"read.counts",
                                {{"mark", name_of(players[leader])},
                                 {"more", count_cells(players[leader].discs)},
                                 {"fewer", count_cells(players[1 - leader].discs)}}});
        return false;
    }
    std::array<bool, 2> is_stated{};
    std::array<bool, 2> is_hinted{};
    for (const Turn& turn : captions.turns) {
        if (const auto beginner = beginner_by(turn, players)) (turn.is_sure ? is_stated : is_hinted)[*beginner] = true;
    }
    const bool is_won = has_four(shape, players[0].discs) || has_four(shape, players[1].discs);
    const auto attempt = [&](int beginner) {
        const std::string word = "first=" + name_of(players[beginner]);
        const bool is_denied = is_stated[1 - beginner] && !is_stated[beginner] && !is_won;
        return readings.attempt(is_denied ? way.on_request(word, {"read.other_turn"}) : way.with(word),
                                [&] { return game_begun_by(beginner, shape, players); });
    };
    if (lead != 0) return attempt(leader);
    if (is_stated[0] != is_stated[1]) return attempt(is_stated[0] ? 0 : 1) || attempt(is_stated[0] ? 1 : 0);
    const bool first_could = attempt(0);
    if (first_could && has_custom(players) && !is_stated[1] && !is_hinted[1]) return true;
    return attempt(1) || first_could;
}

}  // namespace sobremesa::connect4
