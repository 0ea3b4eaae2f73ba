// Totals, turns and winners.
#include "generala/rules/sheet.hpp"

#include <stdexcept>

namespace sobremesa::generala {

Sheet::Sheet(Rules rules, int players) : rules_(rules) {
    if (players < 1 || players > max_players) throw std::invalid_argument("a sheet has 1 to 12 players");
    columns_.resize(players);
}

void Sheet::add_player() {
    assert(players() < max_players);
    columns_.emplace_back();
}

void Sheet::withdraw(int player) {
    withdrawn_.set(player);
    assert(player < players() && !remaining().empty());
}

std::vector<int> Sheet::remaining() const {
    std::vector<int> playing;
    for (int player = 0; player < players(); ++player) {
        if (!has_withdrawn(player)) playing.push_back(player);
    }
    return playing;
}

Sheet Sheet::columns_of(std::span<const int> some) const {
    Sheet part(rules_, static_cast<int>(some.size()));
    for (std::size_t index = 0; index < some.size(); ++index) {
        part.columns_[index] = columns_.at(some[index]);
        part.withdrawn_[index] = has_withdrawn(some[index]);
    }
    return part;
}

std::vector<Row> Sheet::open_rows(int player) const {
    std::vector<Row> open;
    for (const Row row : rows_of(rules_)) {
        if (!cell(player, row)) open.push_back(row);
    }
    return open;
}

int Sheet::total(int player) const {
    int sum = 0;
    for (const Row row : rows_of(rules_)) sum += cell(player, row).value_or(0);
    return sum;
}

int Sheet::player_to_move() const {
    int next = 0;
    for (int player = 1; player < players(); ++player) {
        if (has_withdrawn(player)) continue;
        if (has_withdrawn(next) || open_rows(player).size() > open_rows(next).size()) next = player;
    }
    return next;
}

std::optional<int> Sheet::generala_real_holder() const {
    for (int player = 0; player < players(); ++player) {
        if (is_generala_real(Row::generala, cell(player, Row::generala).value_or(0), rules_)) return player;
    }
    return std::nullopt;
}

bool Sheet::is_finished() const {
    for (int player = 0; player < players(); ++player) {
        if (has_withdrawn(player)) continue;
        for (const Row row : rows_of(rules_)) {
            if (!cell(player, row)) return generala_real_holder().has_value();
        }
    }
    return true;
}

std::vector<int> Sheet::leaders(std::optional<int> absent) const {
    std::vector<int> best;
    for (int player = 0; player < players(); ++player) {
        if (player == absent || has_withdrawn(player)) continue;
        if (!best.empty() && total(player) > total(best.front())) best.clear();
        if (best.empty() || total(player) == total(best.front())) best.push_back(player);
    }
    return best;
}

std::vector<int> Sheet::winners() const {
    if (const auto holder = generala_real_holder()) return {*holder};
    if (!is_finished()) return {};
    return leaders();
}

}  // namespace sobremesa::generala
