// A stored JSON with the board's `size`, the `proofs` in one text, and their `checksum`: a wrong bound would give a
// wrong score. A proof is the mover's discs and the rival's, each as two halves, then two bounds and its nodes.
#include "cli/connect4/checkpoint.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include <fmt/format.h>

#include "base/checksum.hpp"
#include "base/file_failure.hpp"
#include "connect4/rules/notation.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::cli {
namespace {

using connect4::Cells;
using connect4::DearProof;

constexpr std::size_t kept_proofs = 20'000;
constexpr std::size_t largest_checkpoint = std::size_t{16} << 20;

/// A set of cells as two numbers.
std::string halves_of(Cells cells) {
    return fmt::format("{} {}", static_cast<std::uint64_t>(cells >> 64), static_cast<std::uint64_t>(cells));
}

/// Takes two such numbers from a stream.
Cells take_cells(std::istream& numbers) {
    std::uint64_t high = 0;
    std::uint64_t low = 0;
    numbers >> high >> low;
    return Cells{high} << 64 | low;
}

/// The proofs in the field `proofs`.
std::vector<DearProof> proofs_in(const std::string& text) {
    std::vector<DearProof> proofs;
    for (std::istringstream numbers(text);;) {
        DearProof proof{take_cells(numbers), take_cells(numbers)};
        if (!(numbers >> proof.score.lower >> proof.score.upper >> proof.nodes)) return proofs;
        proofs.push_back(proof);
    }
}

}  // namespace

Checkpoint::Checkpoint(Path file, connect4::Size size) : file_(std::move(file)), size_(size) {
    const std::string text = read_file(file_, largest_checkpoint).value_or("");
    if (text.empty()) {
        save();
        return;
    }
    storage::read_stored_json(file_, text, [&](const storage::Json& fields) {
        const auto stored_size = fields.at("size").get<std::string>();
        const auto proofs = fields.at("proofs").get<std::string>();
        if (fields.at("checksum") != checksum(stored_size + proofs)) return false;
        if (stored_size != to_string(size_))
            throw FileFailure("solve.other_checkpoint", {{"file", file_.string()}, {"size", stored_size}});
        proofs_ = earlier_ = proofs_in(proofs);
        return true;
    });
}

void Checkpoint::add(const DearProof& proof) {
    const std::scoped_lock lock(mutex_);
    proofs_.push_back(proof);
}

void Checkpoint::save_if_due() {
    using namespace std::chrono_literals;
    if (Clock::now() - last_save_ >= std::clamp<Clock::duration>((last_save_ - start_) / 10, 1s, 1min)) save();
}

void Checkpoint::save() {
    const std::scoped_lock lock(mutex_);
    prune();
    std::string proofs;
    for (const DearProof& proof : proofs_) {
        proofs += fmt::format("{} {} {} {} {} ", halves_of(proof.mover), halves_of(proof.rival), proof.score.lower,
                              proof.score.upper, proof.nodes);
    }
    const std::string size = to_string(size_);
    write_file(file_,
               storage::to_stored_json({{"size", size}, {"checksum", checksum(size + proofs)}, {"proofs", proofs}}));
    last_save_ = Clock::now();
}

void Checkpoint::prune() {
    std::map<std::pair<Cells, Cells>, DearProof> by_position;
    for (const DearProof& proof : proofs_) {
        DearProof& known = by_position[{proof.mover, proof.rival}];
        known = {proof.mover, proof.rival, known.score & proof.score, std::max(known.nodes, proof.nodes)};
    }
    proofs_.clear();
    for (const auto& [discs, proof] : by_position) proofs_.push_back(proof);
    std::ranges::sort(proofs_, std::greater{}, &DearProof::nodes);
    proofs_.resize(std::min(proofs_.size(), kept_proofs));
}

}  // namespace sobremesa::cli
