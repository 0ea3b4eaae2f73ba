// Fitting the network to examples, by stochastic gradient descent on the cross-entropy of both its heads.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "self_play.hpp"

namespace sobremesa::connect4::train {

/// How far a network is from some examples.
struct Fit {
    double squared_error = 0;  ///< Of the first player's share of the result, on average.
    double moves_guessed = 0;  ///< How often its favourite move is the search's.
};

/// For each feature, the length of its row's steps, beside the learning rate.
struct Paces {
    std::vector<float> of_board = std::vector<float>(network::feature_count);
    std::vector<float> of_moves = std::vector<float>(network::move_feature_count);
};

/// A network in training. Its rows are kept unrounded too, as one step of descent is smaller than one of theirs.
class Student {
public:
    /// A network that knows nothing: its weights are 0, or small and random.
    explicit Student(Random& random);

    /// A network that goes on from `start`.
    explicit Student(const network::Network& start);

    /// The network as it stands.
    [[nodiscard]] const network::Network& network() const { return *network_; }

    /// How far it is from the examples.
    [[nodiscard]] Fit fit(std::span<const Example> examples);

    /// Takes `steps` steps on random examples, at a learning rate that falls from `rate` to 0.
    void learn(std::span<const Example> examples, int steps, float rate, Random& random);

private:
    /// Moves every weight that takes part in an example against its gradient. Returns the fit before that.
    Fit descend(const Example& example, float rate);
    /// Steps the policy towards the example's best move, and adds its share to `row_step`. Returns whether that was
    /// its favourite.
    bool descend_policy(const Example& example, const network::Activations& activations, float rate,
                        network::Activations& row_step);
    /// Copies the rows into the network.
    void round_rows();

    /// The unrounded rows.
    struct alignas(64) Rows {
        std::array<network::Activations, network::feature_count> of_board;
        std::array<network::Hidden, network::move_feature_count> of_moves;
    };

    std::unique_ptr<network::Network> network_ = std::make_unique<network::Network>();
    std::unique_ptr<Rows> rows_ = std::make_unique<Rows>();
    Paces paces_;
};

}  // namespace sobremesa::connect4::train
