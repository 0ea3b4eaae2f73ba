// Whether a player wins, or draws, on a large board. Unlike the solver it finds no score, and so it can give up columns
// (concessions.hpp). It is a proof-number search whose numbers start from the forecaster's guesses, and whose cheap
// leaves are searched depth-first.
#pragma once

#include "connect4/outcome/depth_first.hpp"
#include "connect4/solver/budget.hpp"

namespace sobremesa::connect4::outcome {

/// Whether this search is quicker than the solver's on boards of `size`. Smaller ones have no columns to spare.
[[nodiscard]] constexpr bool suits(Size size) { return size.columns >= 7 && (size.columns - 1) * size.rows > 48; }

/// One thread's search.
class BestFirst {
public:
    /// A search that borrows `memory`.
    explicit BestFirst(Memory& memory) : memory_(memory), depth_first_(memory) {}

    /// Whether the mover of a contest has their way. It is open if the budget runs out.
    [[nodiscard]] Answer search(const Contest& contest, Budget& budget);
    /// The same, within some limits or none. It adds the nodes that it takes to `nodes`, if that is given.
    [[nodiscard]] Answer search(const Contest& contest, const Limits& limits = {}, std::uint64_t* nodes = nullptr);

private:
    struct Branch;
    struct Group;

    /// A branch that has had no work.
    Branch branch_of(const Question& question);
    /// Works on an open branch until it is answered, or has taken at least so many nodes. Returns how many it took.
    std::uint64_t advance(Branch& branch, Path path, std::uint64_t nodes);
    /// Tries a new branch depth-first if it looks cheap, and else gives it its moves. Returns the nodes.
    std::uint64_t open_up(Branch& branch, Path path);
    /// Gives a branch the most promising of the rival's offers. Returns the nodes that this counts for.
    std::uint64_t add_offers(Branch& branch);
    /// Brings a branch up to date with its groups, and keeps its answer if they give one.
    void update(Branch& branch, Path path);

    Memory& memory_;
    DepthFirst depth_first_;
    std::vector<Offer> offers_;  ///< Room to list them in.
};

}  // namespace sobremesa::connect4::outcome
