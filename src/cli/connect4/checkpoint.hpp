// The file of `solve --checkpoint`: the proofs that cost most, so that a run that was killed need not find them again.
#pragma once

#include <chrono>
#include <mutex>
#include <span>
#include <vector>

#include "base/files.hpp"
#include "connect4/solver/solver.hpp"

namespace sobremesa::cli {

/// Gathers the proofs of a run on one size of board, and stores them now and then.
class Checkpoint {
public:
    /// Reads `file`, or creates it. Throws a Failure if it is something else, or is for another size.
    Checkpoint(Path file, connect4::Size size);

    /// What the file held.
    [[nodiscard]] std::span<const connect4::DearProof> earlier() const { return earlier_; }
    /// Notes a proof. Any thread may call it.
    void add(const connect4::DearProof& proof);
    /// Stores the proofs, if it is time: after a second at first, and later once a minute.
    void save_if_due();
    /// Stores the proofs.
    void save();

private:
    using Clock = std::chrono::steady_clock;

    /// Leaves one proof for each position, and only the dearest.
    void prune();

    Path file_;
    connect4::Size size_;
    std::vector<connect4::DearProof> earlier_;
    std::mutex mutex_;
    std::vector<connect4::DearProof> proofs_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_save_ = start_;
};

}  // namespace sobremesa::cli
