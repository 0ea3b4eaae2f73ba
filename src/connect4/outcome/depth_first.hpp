// The search of small contests. It takes the moves in a plain order, and never asks the forecaster.
#pragma once

#include "connect4/outcome/memory.hpp"
#include "connect4/solver/habits.hpp"

namespace sobremesa::connect4::outcome {

/// Where a question stands in a search.
struct Path {
    /// That of the asker of the moves in a question that stands here.
    [[nodiscard]] Path into(const Question& question) const {
        return {player ^ int{!question.asker_moves}, {question.cell, trail.last}};
    }

    int player = 0;  ///< The asker, as 0 or 1.
    Trail trail;
};

/// One thread's search.
class DepthFirst {
public:
    /// A search that borrows `memory`.
    explicit DepthFirst(Memory& memory) : memory_(memory) {}

    /// Answers an open question, unless that takes more than so many nodes. Returns those that it took.
    std::uint64_t search(Question& question, Path path, std::uint64_t most_nodes);

    /// How promising a move is, for the player of `path`.
    [[nodiscard]] int priority(const Question& move, Path path);
    /// Notes whether a move that was on offer gave that player their way.
    void learn(const Question& move, Path path);

private:
    /// Answers an open question and keeps the answer, unless the nodes run out.
    void solve(Question& question, Path path);
    /// The answer for the mover of a contest, who is the player of `path`.
    Answer answer_of(const Contest& contest, Path path);
    /// Whether a brief search of the obvious offers shows that the mover fails.
    bool yields_to_offer(const Contest& contest, Path path);

    Memory& memory_;
    Habits habits_;
    std::vector<Offer> offers_;  ///< Those of all the contests on the path.
    std::uint64_t nodes_ = 0;
    std::uint64_t last_node_ = 0;
};

}  // namespace sobremesa::connect4::outcome
