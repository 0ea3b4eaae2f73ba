// A proof is kept as the positions that the winner leaves to the loser. The winner's moves are those that lead to one.
#include "connect4/engine/published.hpp"

#include <set>
#include <tuple>

#include "base/text.hpp"
#include "connect4/rules/notation.hpp"
#include "connect4/rules/position_key.hpp"

namespace sobremesa::embedded {
/// The proofs, one after another, without their leaves.
std::string_view connect4_proofs();  // NOLINT(misc-use-internal-linkage): the build generates its definition.
}  // namespace sobremesa::embedded

namespace sobremesa::connect4 {
namespace {

using Identity = std::tuple<int, int, Cells>;

/// The same for a position and its mirror image.
Identity identity_of(const Position& position) {
    return {position.size().columns, position.size().rows, folded_key(position)};
}

/// The positions that the proofs show to be lost. A test holds each file to being a sound proof, and not of a draw.
std::set<Identity> read_losses() {
    std::set<Identity> losses;
    Size size;
    for (const std::string_view line : lines_of(embedded::connect4_proofs())) {
        const std::vector<std::string_view> words = split(line, " ");
        if (words.size() == 3) {
            size = parse_size(words[0]).value_or(size);
            if (words[2] == "loss") losses.insert(identity_of(Position(size)));
        } else if (words.size() == 2) {
            const Position before(size, parse_moves(words[0]).value_or(Moves{}));
            losses.insert(identity_of(before.after(words[1].front() - '0')));
        }
    }
    return losses;
}

/// Whether a proof shows that the player to move loses.
bool is_published_loss(const Position& position) {
    static const std::set<Identity> losses = read_losses();
    return losses.contains(identity_of(position));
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
