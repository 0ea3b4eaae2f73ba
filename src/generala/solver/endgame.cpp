// A depth-first search over turns, with a transposition table. States that differ in nothing that matters are one:
// totals count from the highest, a player who cannot reach it has none, and those who have finished are only counted.
#include "generala/solver/endgame.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <limits>
#include <map>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <utility>

namespace sobremesa::generala {
namespace {

/// Before the last round, a search gives up after this many states...
constexpr std::size_t most_endgame_states = 25'000;
/// ...and does not begin if the turns before that round can go in more ways than these.
constexpr double most_endgame_lines = 15'000;

/// The total of a player who has finished, or whom only a Generala Real can save.
constexpr int out_of_reach = -1'000'000;

/// A player who may still move.
struct Contender {
    Column column;
    int total = out_of_reach;

    bool operator==(const Contender&) const = default;
};

/// A game between two turns.
struct TableState {
    std::array<Contender, max_players> players;
    int leaders = 0;  ///< How many have finished with the highest total, which is 0.

    bool operator==(const TableState&) const = default;

    /// The first of the players with the most open rows.
    [[nodiscard]] std::size_t mover() const {
        const auto open_rows = [](const Contender& it) { return it.column.open_count(); };
        return std::ranges::max_element(players, {}, open_rows) - players.begin();
    }
};

/// Hashes a state's bytes.
struct TableStateHash {
    static_assert(std::has_unique_object_representations_v<TableState>);
    /// The hash of the state.
    std::size_t operator()(const TableState& state) const {
        const auto bytes = std::bit_cast<std::array<char, sizeof(TableState)>>(state);
        return std::hash<std::string_view>()({bytes.data(), bytes.size()});
    }
};

/// What a state is worth.
struct Shares {
    std::array<float, max_players> players{};  ///< To each who may still move.
    float leader = 0;                          ///< To each of the `leaders`.
};

/// The search from one sheet.
class EndgameSearch {
public:
    /// A search that gives up after `limit` states.
    EndgameSearch(const Rules& rules, std::size_t limit) : rules_(rules), limit_(limit) {}

    /// Whether it has given up, so that its results mean nothing.
    [[nodiscard]] bool gave_up() const { return table_.size() > limit_; }

    /// Solves the turn that is due in a state, and adds what it is worth to `shares`.
    TurnPlan solve_turn_in(const TableState& state, Shares& shares) {
        const std::size_t mover = state.mover();
        const Column column = state.players[mover].column;
        std::map<std::pair<Row, int>, Shares> endings;
        const auto worth = [&](Row row, int score) {
            const auto [ending, is_new] = endings.try_emplace({row, score});
            const bool is_played = !is_generala_real(row, score, rules_);
            if (is_new && is_played) ending->second = after_scoring(state, mover, row, score);
            return ending->second.players[mover];
        };
        TurnPlan plan(column, rules_, worth, 1);
        for (const auto& [row, score, chance] : plan.outcomes()) add(shares, endings.at({row, score}), chance);
        if (column.real_wins(rules_)) shares.players[mover] += static_cast<float>(generala_real_chance);
        return plan;
    }

private:
    /// What the state is worth to everybody, those who have just finished in it included.
    Shares value_of(const TableState& state) {
        const int highest = std::ranges::max(state.players, {}, &Contender::total).total;
        const int top = state.leaders > 0 ? std::max(highest, 0) : highest;
        TableState simple{state.players, top == 0 ? state.leaders : 0};
        for (auto& [column, total] : simple.players) {
            if (total == out_of_reach) continue;
            total -= top;
            if (column.open_count() == 0 && total == 0) ++simple.leaders;
            if (column.open_count() == 0 || total + most_to_come(column) < 0) total = out_of_reach;
        }
        Shares shares = look_up(simple);
        for (std::size_t player = 0; player < state.players.size(); ++player) {
            const auto& [column, total] = state.players[player];
            if (column.open_count() == 0 && total == top) shares.players[player] = shares.leader;
        }
        if (top != 0 || state.leaders == 0) shares.leader = 0;
        return shares;
    }

    /// Adds what a state is worth, times its chance.
    static void add(Shares& sum, const Shares& shares, double chance) {
        const auto weight = static_cast<float>(chance);
        for (std::size_t player = 0; player < sum.players.size(); ++player)
            sum.players[player] += weight * shares.players[player];
        sum.leader += weight * shares.leader;
    }

    /// `Column::most_to_come`, remembered.
    int most_to_come(Column column) {
        std::optional<int>& most = most_to_come_[column.code()];
        if (!most) most = column.most_to_come(rules_);
        return *most;
    }

    /// What it is worth that the mover writes a score.
    Shares after_scoring(TableState state, std::size_t mover, Row row, int score) {
        auto& [column, total] = state.players[mover];
        column = column.after(row, score);
        if (total != out_of_reach) total += score;
        return value_of(state);
    }

    /// What a state in its simplest form is worth.
    Shares look_up(const TableState& state) {
        if (const auto known = table_.find(state); known != table_.end()) return known->second;
        Shares shares;
        if (gave_up()) return shares;
        const std::size_t mover = state.mover();
        const auto& [column, total] = state.players[mover];
        if (column.open_count() == 0) {
            assert(state.leaders > 0);
            shares.leader = 1 / static_cast<float>(state.leaders);
        } else if (total == out_of_reach) {
            // Any row will do but G, which may be needed for a Generala Real.
            const auto rows = rows_of(rules_);
            const auto spare = std::ranges::find_if(
                rows, [&](Row row) { return row != Row::generala && state.players[mover].column.is_open(row); });
            const double real = column.real_wins(rules_) ? generala_real_chance : 0;
            add(shares, after_scoring(state, mover, spare == rows.end() ? Row::generala : *spare, 0), 1 - real);
            shares.players[mover] += static_cast<float>(real);
        } else {
            solve_turn_in(state, shares);
        }
        return table_[state] = shares;
    }

    Rules rules_;
    std::size_t limit_;
    std::unordered_map<TableState, Shares, TableStateHash> table_;
    std::vector<std::optional<int>> most_to_come_ = std::vector<std::optional<int>>(Column::code_count);
};

/// At most in how many ways the turns before the last round can end, for the players who can still win by points.
double lines_before_last_round(const TableState& state, const Rules& rules) {
    const int top = std::ranges::max(state.players, {}, &Contender::total).total;
    double lines = 1;
    for (const auto& [column, total] : state.players) {
        if (column.open_count() < 2 || total + column.most_to_come(rules) < top) continue;
        int scores = 0;
        for (const Row row : rows_of(rules))
            scores += column.is_open(row) ? static_cast<int>(possible_points(row, rules).size()) : 0;
        for (int open = column.open_count(); open > 1; --open)
            lines *= scores * open / static_cast<double>(column.open_count());
    }
    return lines;
}

}  // namespace

std::optional<SolvedEndgame> solve_endgame(const Sheet& sheet) {
    assert(!sheet.is_finished());
    TableState state;
    for (int player = 0; player < sheet.players(); ++player)
        state.players[player] = {Column(sheet, player), sheet.total(player)};
    if (lines_before_last_round(state, sheet.rules()) > most_endgame_lines) return std::nullopt;

    const bool is_last_round = state.players[state.mover()].column.open_count() == 1;
    EndgameSearch search(sheet.rules(), is_last_round ? std::numeric_limits<std::size_t>::max() : most_endgame_states);
    Shares shares;
    TurnPlan turn = search.solve_turn_in(state, shares);
    if (search.gave_up()) return std::nullopt;
    return SolvedEndgame{std::move(turn), {shares.players.begin(), shares.players.begin() + sheet.players()}};
}

}  // namespace sobremesa::generala
