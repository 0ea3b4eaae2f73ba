// Listing positions by filling the board, and sampling them by playing.
#include "connect4/positions/census.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/parallel.hpp"
#include "connect4/positions/move_order.hpp"
#include "connect4/rules/position_key.hpp"

namespace sobremesa::connect4 {
namespace {

/// After so many random games in a row with no new position, few can be left.
constexpr int most_barren_games = 20'000;
/// The same for a player's games, which are far dearer.
constexpr int most_barren_played_games = 2000;

/// The positions that have been seen, by 64 bits of their hashes. A clash can only hide a position, never repeat one.
class SeenPositions {
public:
    /// Adds a position, and returns whether it is new.
    bool add(const Position& position) {
        if (4 * count_ > 3 * slots_.size()) {
            for (const std::uint64_t hash : std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size()))) {
                if (hash != 0) slot_of(hash) = hash;
            }
        }
        const std::uint64_t hash = hash_of(key_of(position.shape(), position.mover(), position.rival()));
        if (std::exchange(slot_of(hash), hash) == hash) return false;
        ++count_;
        return true;
    }

private:
    /// The slot that holds the hash, or else the empty one where it belongs.
    std::uint64_t& slot_of(std::uint64_t hash) {
        const std::size_t mask = slots_.size() - 1;
        std::size_t place = hash & mask;
        while (slots_[place] != 0 && slots_[place] != hash) place = (place + 1) & mask;
        return slots_[place];
    }

    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(64);  ///< A power of two of them, 0 if empty.
    std::size_t count_ = 0;
};

/// A game, and the position that it reaches.
struct Reached {
    /// Drops a disc.
    void play(int column) {
        moves.push_back(column);
        position = position.after(column);
    }

    Position position;
    Moves moves;
};

/// Fills a board in every way, column by column, and keeps the ways that a game reaches.
class Census {
public:
    /// A census of the positions with so many `discs`.
    Census(Size size, int discs, const PositionVisitor& visit)
        : shape_(size), left_{(discs + 1) / 2, discs / 2}, last_mover_(1 - discs % 2), visit_(visit) {}

    /// Goes on from this cell, which is the lowest empty one of its column. False once the visitor has had enough.
    bool fill_from(int column, int row) {
        const int left = left_[0] + left_[1];
        if (left > (shape_.size.columns - column) * shape_.size.rows - row) return true;
        if (!fours_allow(shape_, discs_[last_mover_], discs_[1 - last_mover_])) return true;
        if (left == 0) {
            const std::optional<Moves> moves = find_move_order(shape_, discs_[0], discs_[1]);
            return !moves || visit_(*moves);
        }
        for (const int player : {row % 2, 1 - row % 2}) {
            if (row == shape_.size.rows || left_[player] == 0) continue;
            discs_[player] ^= shape_.cell(column, row);
            --left_[player];
            if (!fill_from(column, row + 1)) return false;
            ++left_[player];
            discs_[player] ^= shape_.cell(column, row);
        }
        return fill_from(column + 1, 0);
    }

private:
    Shape<Cells> shape_;
    std::array<Cells, 2> discs_{};
    std::array<int, 2> left_;  ///< The discs that each player has yet to get.
    int last_mover_;
    const PositionVisitor& visit_;
};

/// A random game of so many discs with no four, or nothing if it comes to a position in which every move wins.
std::optional<Reached> random_quiet_game(Size size, int discs, Random& random) {
    Reached game{Position(size)};
    game.moves.reserve(discs);
    for (const Position& position = game.position; position.discs() < discs;) {
        const Cells quiet = position.playable() & ~position.threats(position.mover());
        const Cells safe = quiet & position.safe_moves();
        Cells choices = safe != 0 ? safe : quiet;
        if (choices == 0) return std::nullopt;
        for (int skipped = random.below(count_cells(choices)); skipped > 0; --skipped) choices &= choices - 1;
        game.play(position.shape().column_of(choices));
    }
    return game;
}

/// One of the columns with room.
int any_open_column(const Position& position, Random& random) {
    const std::vector<int> columns = position.open_columns();
    return columns[random.below(static_cast<int>(columns.size()))];
}

/// The positions that one game of the player gives.
std::vector<Reached> played_positions(Size size, DiscRange discs, const SelfPlay& play, Random random) {
    constexpr int random_discs = 4;
    const int spacing = std::min(8, discs.count());  // Neighbours would teach a network much the same.
    std::vector<Reached> found;
    Reached game{Position(size)};
    for (int next = discs.fewest + random.below(spacing); next <= discs.most && !game.position.is_over();) {
        if (game.position.discs() == next) {
            found.push_back(game);
            next += spacing;
        } else {
            game.play(game.position.discs() < random_discs ? any_open_column(game.position, random)
                                                           : play.choose(game.position, random));
        }
    }
    return found;
}

}  // namespace

void visit_all_positions(Size size, DiscRange discs, const PositionVisitor& visit) {
    for (int count = discs.fewest; count <= discs.most; ++count) {
        if (!Census(size, count, visit).fill_from(0, 0)) return;
    }
}

void visit_random_positions(Size size, DiscRange discs, Random random, const PositionVisitor& visit) {
    SeenPositions seen;
    for (int barren = 0; barren < most_barren_games; ++barren) {
        const int count = discs.fewest + (discs.count() > 1 ? random.below(discs.count()) : 0);
        const std::optional<Reached> game = random_quiet_game(size, count, random);
        if (!game || !seen.add(game->position)) continue;
        if (!visit(game->moves)) return;
        barren = 0;
    }
    bool wants_more = true;
    for (const bool won : {false, true}) {
        if (!wants_more) return;
        visit_all_positions(size, discs, [&](const Moves& moves) {
            const Position position(size, moves);
            if (position.winner().has_value() == won && seen.add(position)) wants_more = visit(moves);
            return wants_more;
        });
    }
}

void visit_played_positions(Size size, DiscRange discs, const SelfPlay& play, Random random,
                            const PositionVisitor& visit) {
    SeenPositions seen;
    int barren = 0;
    for (std::uint64_t played = 0; !play.stop.stop_requested();) {
        // Rounds grow, so that a small sample wastes few games, and the threads of a large one seldom wait.
        const std::size_t games_each = std::clamp<std::uint64_t>(played / 8 / play.threads, 1, 64);
        std::vector<std::vector<Reached>> games(games_each * play.threads);
        for_each_in_parallel(games.size(), play.threads, [&](std::size_t index, int /*thread*/) {
            if (play.stop.stop_requested()) return;
            games[index] = played_positions(size, discs, play, random.branch(played + index));
        });
        played += games.size();
        for (const std::vector<Reached>& game : games) {
            if (++barren > most_barren_played_games) return;
            for (const auto& [position, moves] : game) {
                if (!seen.add(position)) continue;
                if (!visit(moves)) return;
                barren = 0;
            }
        }
    }
}

}  // namespace sobremesa::connect4
