// What one thread knows of contests: the proofs in the solver's two kinds of table, and the forecasts that it has made.
#pragma once

#include <functional>
#include <vector>

#include "connect4/outcome/kernels.hpp"
#include "connect4/solver/recent_proofs.hpp"
#include "connect4/solver/transposition_table.hpp"

namespace sobremesa::connect4::outcome {

/// The table that threads share.
using Table = TranspositionTable<Cells>;

/// One that may grow to so many bytes.
[[nodiscard]] inline Table table_of(std::size_t bytes) {
    return {Pages::huge_page_bytes, bytes / Pages::huge_page_bytes};
}

/// A thread's tables.
class Memory {
public:
    /// A memory that borrows its arguments. Only one of those on a `table` may be the one that `grows` it.
    Memory(Table& table, bool grows, const Forecaster& forecaster = Forecaster::embedded());

    /// Answers the open questions that the tables can. Returns whether some answer is yes.
    [[nodiscard]] bool recall(std::span<Question> questions) const;
    /// Keeps the answer to a question, which took so many nodes.
    void keep(const Question& question, std::uint64_t nodes);
    /// The forecast for the asker.
    [[nodiscard]] Forecast foresee(const Question& question);

    /// If set, it is told all that is kept, for the contest's mover.
    std::function<void(const Contest& contest, Answer answer, std::uint64_t nodes)> listener;

private:
    /// The forecast of the contest with this hash.
    struct Memo {
        std::uint64_t hash = 0;
        Forecast forecast;
    };

    Table& table_;
    Table::View view_;
    bool grows_;
    std::uint64_t kept_ = 0;  ///< How many answers have gone to the shared table.
    RecentProofs<Cells> recent_;
    const Forecaster& forecaster_;
    std::vector<Memo> memos_;
};

}  // namespace sobremesa::connect4::outcome
