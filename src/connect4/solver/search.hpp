// One thread's search: alpha-beta with a null window, which only asks whether a score reaches a goal.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <limits>
#include <optional>
#include <stop_token>

#include "connect4/solver/book.hpp"
#include "connect4/solver/expansion.hpp"
#include "connect4/solver/prover.hpp"
#include "connect4/solver/table.hpp"

namespace sobremesa::connect4 {

/// What the threads of one prover share.
template <class Bits>
struct Commons {
    /// For boards of `size`, with a table of `table_bytes` and a book or none.
    Commons(Size size, std::size_t table_bytes, const Book* opening_book)
        : layout(size), table(table_bytes), book(opening_book) {}

    Layout<Bits> layout;
    Table<Bits> table;  ///< For positions far from the end, whose proofs are dear.
    const Book* book;
    /// The hashes of the positions that some thread is searching. It only steers threads apart, so it may be wrong.
    alignas(64) std::array<std::atomic<std::uint64_t>, 1024> busy{};
};

/// The leader runs on the caller's thread, reports progress and warms the shared table up.
enum class Role { leader, helper };

/// Reasons for one run to end early, besides its budget.
struct RunLimits {
    std::uint64_t most_nodes = std::numeric_limits<std::uint64_t>::max();
    std::stop_token finished;  ///< Given when other threads search the same root.
};

/// The search of one thread, with its own small table for positions near the end, which stays in the core's cache.
template <class Bits>
class alignas(64) Search {
public:
    /// A search with `table_bytes` of its own.
    Search(Commons<Bits>& commons, std::size_t table_bytes, Role role);

    /// Proves whether the score of `root` reaches `goal`, unless it is stopped first.
    [[nodiscard]] std::optional<Proof> run(const Node<Bits>& root, int goal, Budget& budget, const RunLimits& limits);

private:
    using Bucket = typename Table<Bits>::Bucket;

    /// Where the tables keep a position.
    struct Slot {
        Bits key;
        Bucket* bucket;
    };
    struct Frame;

    /// A bound on the node's score: a lower one if it reaches `goal`, else an upper one. Worthless once stopped.
    int prove(const Node<Bits>& node, int goal);
    /// Finds the slots of the open children, and starts to fetch them from memory.
    void locate_children(Frame& frame);
    /// Settles the children that the tables or the book know. True if one reaches the goal.
    bool look_up_children(Frame& frame);
    /// Searches the open children, the most promising first, until one reaches the goal.
    void search_children(Frame& frame);
    /// Proves a child and stores the proof. The result is for the parent's player.
    int search_child(const Frame& frame, int child);
    /// Like `search_child`, and tells the other threads meanwhile that the child is taken.
    int search_claimed_child(const Frame& frame, int child);
    /// Gets more nodes from the budget, after the chores that go between. False if the search must stop.
    bool refuel();

    Commons<Bits>& commons_;
    Layout<Bits> layout_;
    Expander<Bits> expander_;
    Table<Bits> own_table_;
    Role role_;
    int book_empties_;              ///< The book has no position with fewer empty cells.
    int shared_empties_ = 0;        ///< Positions with at least so many empty cells go to the shared table.
    int claimed_empties_ = 0;       ///< With at least so many, threads keep out of each other's way.
    std::uint64_t nodes_ = 0;       ///< Since the search was made.
    std::uint64_t first_node_ = 0;  ///< The value of `nodes_` when this run began.
    int fuel_ = 0;                  ///< Nodes left before the next `refuel`.
    int horizon_ = 0;               ///< The empty cells that are left when it is too late to change the answer.
    bool stopped_ = false;
    Bits best_move_ = 0;  ///< Of the last node that reached its goal.
    Budget* budget_ = nullptr;
    const RunLimits* limits_ = nullptr;
};

extern template class Search<std::uint64_t>;
extern template class Search<Cells>;

}  // namespace sobremesa::connect4
