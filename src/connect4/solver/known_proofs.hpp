// Proofs that a search starts with: those of the opening book, and those that an earlier run left.
#pragma once

#include <algorithm>
#include <unordered_map>

#include "connect4/rules/position_key.hpp"
#include "connect4/solver/node.hpp"
#include "connect4/solver/solver.hpp"

namespace sobremesa::connect4 {

/// Looks up positions of one size. It never changes, so any thread may.
class KnownProofs {
public:
    /// What `options` bring for boards of `size`.
    KnownProofs(Size size, const SolverOptions& options)
        : shape_(size),
          book_(options.use_book && size == Book::board_size ? options.book : nullptr),
          most_discs_(book_ != nullptr ? book_->most_discs() : -1) {
        for (const DearProof& proof : options.known_proofs) {
            Bounds& known = earlier_[key(proof.mover, proof.rival)];
            known = known & proof.score;
            most_discs_ = std::max(most_discs_, count_cells(proof.mover | proof.rival));
        }
    }

    /// No position with more discs is known.
    [[nodiscard]] int most_discs() const { return most_discs_; }

    /// What is known about the position with these discs, which may be nothing.
    [[nodiscard]] Bounds find(Cells mover, Cells rival) const {
        const Bounds in_book = book_ != nullptr ? book_->find(mover, rival) : Bounds{};
        if (earlier_.empty()) return in_book;
        const auto found = earlier_.find(key(mover, rival));
        return found != earlier_.end() ? in_book & found->second : in_book;
    }

private:
    /// The same for a position and its mirror image.
    [[nodiscard]] Cells key(Cells mover, Cells rival) const {
        return fold_mirror(shape_, key_of(shape_, mover, rival));
    }

    Shape<Cells> shape_;
    const Book* book_;  ///< Null if none is in use.
    int most_discs_;
    std::unordered_map<Cells, Bounds, CellsHash> earlier_;
};

}  // namespace sobremesa::connect4
