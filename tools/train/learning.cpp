// Back-propagation, one example at a time.
#include "learning.hpp"

#include <algorithm>
#include <cmath>

#include "descent.hpp"

namespace sobremesa::connect4::train {
namespace {

using network::Activations;
using network::Feature;
using network::Head;
using network::Hidden;

/// The value matters more than the policy, so the policy pulls less on the rows that they share.
constexpr float policy_pull = 0.15F;
constexpr float policy_pace = 0.35F;
constexpr std::size_t examples_for_paces = 1'000'000;

/// The paces for some examples.
Paces paces_for(std::span<const Example> examples) {
    const auto sample = examples.last(std::min(examples.size(), examples_for_paces));
    Paces paces;
    for (const Example& example : sample) {
        for (const Feature feature : example.of_board()) ++paces.of_board[feature];
        for (const Feature feature : std::span(example.features).subspan(example.of_board().size()))
            ++paces.of_moves[feature];
    }
    for (std::vector<float>* counts : {&paces.of_board, &paces.of_moves}) {
        for (float& pace : *counts) pace = pace_of(pace, sample.size());
    }
    return paces;
}

}  // namespace

Student::Student(Random& random) {
    // Rows that are never used stay 0, and take little room. The last ones, of the stages, tell the units apart.
    for (Activations& row : std::span(rows_->of_board).last(network::stage_feature_count)) {
        Random same_for_each = random;
        randomize(row, 0.1, same_for_each);
        for (float& weight : row) weight += 0.15F;
    }
    for (Head* head : {&network_->value, &network_->policy}) {
        for (Hidden& weights : head->weights) randomize(weights, 0.3, random);
        randomize(head->output, 0.6, random);
        head->bias.fill(0.3F);
    }
    round_rows();
}

Student::Student(const network::Network& start) {
    *network_ = start;
    copy_rows(start.rows, rows_->of_board, 1 / network::row_steps_per_unit);
    copy_rows(start.move_rows, rows_->of_moves, 1 / network::move_row_steps_per_unit);
}

Fit Student::fit(std::span<const Example> examples) {
    Fit total;
    for (const Example& example : examples) {
        const Fit one = descend(example, 0);
        total.squared_error += one.squared_error / static_cast<double>(examples.size());
        total.moves_guessed += one.moves_guessed / static_cast<double>(examples.size());
    }
    return total;
}

void Student::learn(std::span<const Example> examples, int steps, float rate, Random& random) {
    paces_ = paces_for(examples);
    for (int step = 0; step < steps; ++step) {
        const Example& example = examples[random.below(static_cast<int>(examples.size()))];
        descend(example, rate * static_cast<float>(steps - step) / static_cast<float>(steps));
    }
    round_rows();
}

Fit Student::descend(const Example& example, float rate) {
    Activations sum{};
    for (const Feature feature : example.of_board()) add_scaled(sum, rows_->of_board[feature], 1);
    const Activations activations = where_positive(sum, sum);

    Head& value = network_->value;
    const Hidden received = value.inputs(activations);
    const Hidden hidden = where_positive(received, received);
    const float error = 1 / (1 + std::exp(-dot(hidden, value.output))) - example.target;
    Activations row_step{};
    descend_inputs(value, activations, descend_output(value.output, hidden, rate * error), 1, row_step);
    const bool guessed = example.move_count() > 0 && descend_policy(example, activations, policy_pace * rate, row_step);

    const Activations step = where_positive(sum, row_step);
    for (const Feature feature : example.of_board())
        add_scaled(rows_->of_board[feature], step, -paces_.of_board[feature]);
    return {error * error, static_cast<double>(guessed)};
}

bool Student::descend_policy(const Example& example, const Activations& activations, float rate,
                             Activations& row_step) {
    Head& policy = network_->policy;
    const Hidden context = policy.inputs(activations);
    const std::size_t count = example.move_count();
    std::array<Hidden, max_side> hidden{};
    std::array<float, max_side> odds{};
    for (std::size_t move = 0; move < count; ++move) {
        Hidden received = context;
        for (const Feature feature : example.of_move(move)) add_scaled(received, rows_->of_moves[feature], 1);
        hidden[move] = where_positive(received, received);
        odds[move] = dot(hidden[move], policy.output);
    }
    const float highest = std::ranges::max(std::span(odds).first(count));
    float total = 0;
    for (float& chance : std::span(odds).first(count)) total += chance = std::exp(chance - highest);

    Hidden context_step{};
    for (std::size_t move = 0; move < count; ++move) {
        const float error = odds[move] / total - static_cast<float>(move == 0);
        const Hidden step = descend_output(policy.output, hidden[move], rate * error);
        for (const Feature feature : example.of_move(move))
            add_scaled(rows_->of_moves[feature], step, -paces_.of_moves[feature]);
        add_scaled(context_step, step, 1);
    }
    descend_inputs(policy, activations, context_step, policy_pull / policy_pace, row_step);
    return odds[0] == 1;
}

void Student::round_rows() {
    copy_rows(rows_->of_board, network_->rows, network::row_steps_per_unit);
    copy_rows(rows_->of_moves, network_->move_rows, network::move_row_steps_per_unit);
}

}  // namespace sobremesa::connect4::train
