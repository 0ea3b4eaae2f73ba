// The two ways in which a thread does a job. Each has a table that the threads share, which the first of them grows.
#pragma once

#include "connect4/outcome/best_first.hpp"
#include "connect4/solver/search.hpp"
#include "proof/guide.hpp"
#include "proof/threads.hpp"

namespace sobremesa::proof {

/// The solver's search, for boards that fit in `Bits`.
template <class Bits>
class BySolver {
public:
    using Shared = connect4::SharedState<Bits>;

    /// What the threads of a crew share.
    [[nodiscard]] static Shared share(const Crew& crew) {
        return {crew.size,
                crew.memory_bytes,
                crew.threads,
                {.use_book = false, .guide = &cost_guide()},
                connect4::MoveOrder::tuned()};
    }

    /// One thread's search.
    BySolver(Shared& shared, bool is_first)
        : search_(shared, connect4::private_table_bytes, is_first ? connect4::Role::main : connect4::Role::helper) {}

    /// The answer and the column of a job of so many `nodes`.
    [[nodiscard]] Report solve(const Position& position, std::uint64_t nodes, connect4::Budget& budget) {
        constexpr std::uint64_t usual_job = 262'144;
        search_.counsel().expect(std::min(nodes, usual_job));
        const auto proof = search_.run(connect4::make_node<Bits>(position), 1, budget);
        Report report;
        if (proof) report.answer = proof->score.lower > 0 ? Answer::win : Answer::no_win;
        if (report.answer != Answer::no_win && budget.nodes() > 0) report.column = search_.last_column();
        return report;
    }

private:
    connect4::Search<Bits> search_;
};

/// The search of contests, for the boards that it suits.
class ByContests {
public:
    using Shared = connect4::outcome::Table;

    /// What the threads of a crew share.
    [[nodiscard]] static Shared share(const Crew& crew) { return connect4::outcome::table_of(crew.memory_bytes); }

    /// One thread's search.
    ByContests(Shared& shared, bool is_first) : memory_(shared, is_first) {}

    /// The answer of a job. It names no column, as the planner looks further ahead.
    [[nodiscard]] Report solve(const Position& position, std::uint64_t /*nodes*/, connect4::Budget& budget) {
        const connect4::outcome::Answer wins = search_.search(connect4::outcome::Contest::of(position, true), budget);
        if (wins == connect4::outcome::Answer::open) return {};
        return {.answer = wins == connect4::outcome::Answer::yes ? Answer::win : Answer::no_win};
    }

private:
    connect4::outcome::Memory memory_;
    connect4::outcome::BestFirst search_{memory_};
};

}  // namespace sobremesa::proof
