// Checks all the games before any search, and then shares them among the threads.
#include "batches.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "base/parallel.hpp"
#include "connect4/engine/training.hpp"
#include "connect4/positions/typed.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::python {
namespace {

using connect4::Position;

/// The position of each game, whose moves `read` checks.
std::vector<Position> positions_of(const Batch& batch, decltype(connect4::typed_game)& read) {
    std::vector<Position> positions;
    positions.reserve(batch.games.size());
    try {
        for (const std::string& game : batch.games) {
            if (batch.stop.stop_requested()) break;
            positions.emplace_back(batch.size, read(batch.size, game, 0));
        }
    } catch (const Failure& failure) {
        throw std::invalid_argument("games[" + std::to_string(positions.size()) +
                                    "]: " + views::Catalogue(views::Language::english).text(failure.message()));
    }
    return positions;
}

}  // namespace

void encode(const Batch& batch, std::span<std::uint8_t> planes) {
    auto cell = planes.begin();
    for (const Position& position : positions_of(batch, connect4::typed_game)) {
        for (const connect4::Cells discs : {position.mover(), position.rival()}) {
            for (int row = batch.size.rows - 1; row >= 0; --row) {
                for (int column = 0; column < batch.size.columns; ++column)
                    *cell++ = (discs & position.shape().cell(column, row)) != 0 ? 1 : 0;
            }
        }
    }
}

void evaluate(const Batch& batch, std::span<float> values, std::span<float> policies) {
    constexpr std::size_t per_job = 1024;
    const std::vector<Position> positions = positions_of(batch, connect4::typed_unfinished_game);
    const auto columns = static_cast<std::size_t>(batch.size.columns);
    for_each_in_parallel((positions.size() + per_job - 1) / per_job, batch.threads, [&](std::size_t job, int) {
        if (batch.stop.stop_requested()) return;
        connect4::network::Evaluator evaluator(connect4::network::Network::embedded(), batch.size);
        for (std::size_t index = job * per_job; index < std::min((job + 1) * per_job, positions.size()); ++index) {
            const connect4::Opinion opinion = opinion_of(positions[index], evaluator);
            values[index] = opinion.value;
            std::copy_n(opinion.policy.begin(), columns, &policies[index * columns]);
        }
    });
}

void analyze(const Batch& batch, const connect4::AnalysisLimits& limits, const AnalysisArrays& arrays) {
    const std::vector<Position> positions = positions_of(batch, connect4::typed_unfinished_game);
    for_each_in_parallel(positions.size(), batch.threads, [&](std::size_t index, int) {
        if (batch.stop.stop_requested()) return;
        const connect4::Analysis analysis = fresh_analysis(positions[index], limits, {}, batch.stop);
        arrays.best[index] = analysis.best;
        for (const auto& [column, score, estimate] : analysis.columns) {
            const std::size_t place = index * batch.size.columns + column;
            arrays.estimates[place] = static_cast<float>(estimate);
            if (score.is_exact()) arrays.scores[place] = static_cast<float>(score.lower);
        }
    });
}

}  // namespace sobremesa::python
