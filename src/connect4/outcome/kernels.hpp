// The three things on which a search of contests spends its time, compiled for the processor that runs them.
#pragma once

#include "connect4/outcome/concessions.hpp"
#include "connect4/outcome/forecaster.hpp"

namespace sobremesa::connect4::outcome {

/// The mover's questions about the safe moves of a contest.
struct Options {  // NOLINT(*-member-init): only the first `count` are read.
    /// The questions.
    [[nodiscard]] std::span<Question> items() { return std::span(questions).first(count); }

    std::array<Question, max_side + 1> questions;
    std::size_t count = 0;
};

/// Lists the moves that the rules leave open. Returns true instead if one plainly gives the mover their way.
[[nodiscard]] bool list_options(const Contest& contest, Options& options);

/// Appends the rival's offers.
void list_offers(const Contest& contest, Breadth breadth, std::vector<Offer>& offers);

/// The forecast for the mover.
[[nodiscard]] Forecast forecast(const Forecaster& forecaster, const Contest& contest);

}  // namespace sobremesa::connect4::outcome
