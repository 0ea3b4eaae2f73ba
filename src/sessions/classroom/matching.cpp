// Edmonds's blossom algorithm: a search from each unpaired person for a path of alternately new and present pairs that
// ends at another, in which a cycle of odd length counts as one person.
#include "sessions/classroom/matching.hpp"

#include <numeric>
#include <utility>

namespace sobremesa::sessions {
namespace {

/// The search from one unpaired person.
class AlternatingTree {
public:
    /// A tree of the `root` alone.
    AlternatingTree(std::vector<int>& partners, int root)
        : partners_(partners), root_(root), parents_(partners.size(), unpaired), bases_(partners.size()) {
        std::iota(bases_.begin(), bases_.end(), 0);
        reach(root);
    }

    /// Pairs the root, if there is a way.
    void grow(const std::function<bool(int, int)>& may_meet) {
        for (std::size_t next = 0; next < queue_.size();) {
            const int from = queue_[next++];
            for (int to = 0; to < std::ssize(partners_); ++to) {
                if (bases_[from] == bases_[to] || partners_[from] == to || !may_meet(from, to)) continue;
                if (is_reached_[to] != 0) {
                    shrink(from, to);
                } else if (parents_[to] == unpaired) {
                    parents_[to] = from;
                    if (partners_[to] == unpaired) return swap_along(to);  // NOLINT(*-avoid-return-with-void-value)
                    reach(partners_[to]);
                }
            }
        }
    }

private:
    /// Queues somebody at an even distance from the root.
    void reach(int person) {
        if (is_reached_[person] == 0) queue_.push_back(person);
        is_reached_[person] = 1;
    }

    /// Where the paths from two people to the root join.
    [[nodiscard]] int junction(int one, int other) const {
        std::vector<int> is_on_path(partners_.size());
        for (one = bases_[one]; one != root_; one = bases_[parents_[partners_[one]]]) is_on_path[one] = 1;
        other = bases_[other];
        while (other != root_ && is_on_path[other] == 0) other = bases_[parents_[partners_[other]]];
        return other;
    }

    /// Makes one person of the cycle that a pair closes.
    void shrink(int one, int other) {
        const int base = junction(one, other);
        std::vector<int> is_inside(partners_.size());
        for (auto [person, child] : {std::pair(one, other), std::pair(other, one)}) {
            for (; bases_[person] != base; person = parents_[child]) {
                is_inside[bases_[person]] = is_inside[bases_[partners_[person]]] = 1;
                parents_[person] = child;
                child = partners_[person];
            }
        }
        for (int person = 0; person < std::ssize(partners_); ++person) {
            if (is_inside[bases_[person]] == 0) continue;
            bases_[person] = base;
            reach(person);
        }
    }

    /// Swaps the new pairs and the present ones on the path from `end` to the root.
    void swap_along(int end) {
        while (end != unpaired) {
            const int parent = partners_[end] = parents_[end];
            end = std::exchange(partners_[parent], end);
        }
    }

    std::vector<int>& partners_;
    int root_;
    std::vector<int> parents_;
    std::vector<int> bases_;  ///< Who stands for the cycle that each is in.
    std::vector<int> is_reached_ = std::vector<int>(partners_.size());
    std::vector<int> queue_;
};

}  // namespace

void pair_the_most(std::vector<int>& partners, const std::function<bool(int, int)>& may_meet) {
    for (int person = 0; person < std::ssize(partners); ++person) {
        if (partners[person] == unpaired) AlternatingTree(partners, person).grow(may_meet);
    }
}

}  // namespace sobremesa::sessions
