// Compares the distributions of the final totals, and adds the chances of a Generala Real.
#include "generala/solver/estimate.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <numeric>

#include "generala/solver/solitaire.hpp"

namespace sobremesa::generala {
namespace {

/// The chance that the column gives each number of points, from 0 on.
std::vector<double> points_to_come(Solitaire& solitaire, Column column, double reach_weight) {
    const std::span<const float> odds = solitaire.odds(column);
    const std::span<const float> reach = solitaire.reach(column);
    assert(odds.size() == reach.size());
    std::vector<double> chances(odds.size());
    for (std::size_t sum = 0; sum < odds.size(); ++sum) {
        const double exactly = double{reach[sum]} - (sum + 1 < reach.size() ? reach[sum + 1] : 0);
        chances[sum] = reach_weight * exactly + (1 - reach_weight) * odds[sum];
    }
    return chances;
}

/// What one player's share depends on.
class Prospect {
public:
    /// The prospect of a player of the sheet.
    Prospect(const Sheet& sheet, int player, double reach_weight)
        : sheet_(sheet), player_(player), reach_weight_(reach_weight), solitaire_(Solitaire::under(sheet.rules())) {
        for (int each = 0; each < sheet.players(); ++each) columns_.emplace_back(sheet, each);
        weigh_totals();
    }

    /// The player's share if the sheet had this column, with `gained` points more.
    [[nodiscard]] double share(Column column, int gained) {
        const auto [entry, is_new] = futures_.try_emplace(column);
        Future& future = entry->second;
        if (is_new) future = future_of(column);
        assert(gained + future.points.size() <= worth_.size());
        const double by_points = std::inner_product(future.points.begin(), future.points.end(), &worth_[gained], 0.0);
        return std::clamp(future.own_real + future.no_real * by_points, 0.0, 1.0);
    }

private:
    /// What may come after the player is left with a column.
    struct Future {
        std::vector<double> points;  ///< The chance of each number of points more.
        double own_real = 0;         ///< The chance that the player wins by a Generala Real...
        double no_real = 1;          ///< ...and that nobody does.
    };

    /// Finds the share that each final total would have.
    void weigh_totals() {
        const std::size_t totals = columns_[player_].most_to_come(sheet_.rules()) + sheet_.rules().real_bonus + 1;
        // For each total, the chance that no rival beats it while none ties with it, one does, two do...
        std::vector<std::array<double, max_players>> ties(totals, {1});
        for (int rival = 0; rival < sheet_.players(); ++rival) {
            if (rival == player_) continue;
            const std::vector<double> chances = points_to_come(*solitaire_, columns_[rival], reach_weight_);
            const int count = static_cast<int>(chances.size());
            int needed = sheet_.total(player_) - sheet_.total(rival);
            double below = std::accumulate(chances.begin(), chances.begin() + std::clamp(needed, 0, count), 0.0);
            for (auto& tied : ties) {
                const double level = needed >= 0 && needed < count ? chances[needed] : 0;
                for (int many = sheet_.players() - 1; many > 0; --many)
                    tied[many] = tied[many] * below + tied[many - 1] * level;
                tied[0] *= below;
                below += level;
                ++needed;
            }
        }
        for (const auto& tied : ties) {
            double& worth = worth_.emplace_back(0);
            for (int many = 0; many < sheet_.players(); ++many) worth += tied[many] / (many + 1);
        }
    }

    /// The future of a column. The turns that are left go from the fullest columns down, and in the order of seats.
    [[nodiscard]] Future future_of(Column own) const {
        Future future{points_to_come(*solitaire_, own, reach_weight_)};
        for (int open = max_rows; open > 0; --open) {
            for (int each = 0; each < sheet_.players(); ++each) {
                const Column column = each == player_ ? own : columns_[each];
                if (column.open_count() < open || !column.real_wins(sheet_.rules())) continue;
                if (each == player_) future.own_real += future.no_real * generala_real_chance;
                future.no_real *= 1 - generala_real_chance;
            }
        }
        return future;
    }

    const Sheet& sheet_;
    int player_;
    double reach_weight_;
    std::shared_ptr<Solitaire> solitaire_;
    std::vector<Column> columns_;
    std::vector<double> worth_;  ///< The share by points, for each number of points more that the player gets.
    std::map<Column, Future> futures_;
};

}  // namespace

TurnPlan estimate_turn(const Sheet& sheet, double reach_weight) {
    const int player = sheet.player_to_move();
    const Column column(sheet, player);
    Prospect prospect(sheet, player, reach_weight);
    const auto worth = [&](Row row, int score) {
        return static_cast<float>(prospect.share(column.after(row, score), score));
    };
    return {column, sheet.rules(), worth, 1};
}

std::vector<double> estimate_shares(const Sheet& sheet) {
    std::vector<double> shares;
    shares.reserve(sheet.players());
    for (int player = 0; player < sheet.players(); ++player) {
        shares.push_back(Prospect(sheet, player, usual_reach_weight).share(Column(sheet, player), 0));
    }
    return shares;
}

}  // namespace sobremesa::generala
