// A proof is kept as the positions that the winner leaves to the loser. The winner's moves are those that lead to one.
#include "connect4/engine/published.hpp"

#include <map>
#include <mutex>
#include <set>

#include "base/text.hpp"
#include "connect4/rules/notation.hpp"
#include "connect4/rules/position_key.hpp"

namespace sobremesa::embedded {
/// The proofs, one after another, without their leaves.
std::string_view connect4_proofs();  // NOLINT(misc-use-internal-linkage): the build generates its definition.
}  // namespace sobremesa::embedded

namespace sobremesa::connect4 {
namespace {

/// The folded keys of the positions that the proofs of a board show to be lost. A test holds each file to being a sound
/// proof, and not of a draw.
std::set<Cells> read_losses(Size size) {
    std::set<Cells> losses;
    const std::string heading = to_string(size) + ' ';
    std::string_view rest = embedded::connect4_proofs();
    for (std::size_t start = 0; (start = rest.find(heading)) != std::string_view::npos;) {
        rest.remove_prefix(start);
        if (take_line(rest).ends_with(" loss")) losses.insert(folded_key(Position(size)));
        for (std::string_view next = rest; !next.empty(); rest = next) {
            const std::vector<std::string_view> words = split(take_line(next), " ");
            if (words.size() != 2) break;
            const Position before(size, parse_moves(words[0]).value_or(Moves{}));
            losses.insert(folded_key(before.after(words[1].front() - '0')));
        }
    }
    return losses;
}

/// Whether a proof shows that the player to move loses. A board's proofs are read when it is first asked about.
bool is_published_loss(const Position& position) {
    static std::mutex mutex;
    static std::map<std::pair<int, int>, std::set<Cells>> losses;
    const std::scoped_lock lock(mutex);
    const auto [board, is_new] = losses.try_emplace({position.size().columns, position.size().rows});
    if (is_new) board->second = read_losses(position.size());
    return board->second.contains(folded_key(position));
}

}  // namespace

Bounds published_score(const Position& position, int column) {
    if (is_published_loss(position)) return {.upper = -1};
    return is_published_loss(position.after(column)) ? Bounds{.lower = 1} : Bounds{};
}

std::optional<int> published_column(const Position& position) {
    for (const int column : position.open_columns()) {
        if (is_published_loss(position.after(column))) return column;
    }
    return std::nullopt;
}

}  // namespace sobremesa::connect4
