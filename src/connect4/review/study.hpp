// Analyses that build on each other. A column is worth what the position after it is worth, so wherever that position
// has been examined too, its deeper value takes the place of the column's own.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stop_token>
#include <tuple>
#include <utility>

#include "connect4/engine/engine.hpp"

namespace sobremesa::connect4 {

/// What a column is worth to whoever plays it, given the analysis of the position after it.
[[nodiscard]] ColumnValue value_before(int column, const Analysis& next);

/// Makes `best` the best column again after some value has changed. A tie leaves it where it is.
/// A column that is `known_to_win` is first made worth as much as any other.
void choose_best(Analysis& analysis, std::optional<int> known_to_win = {});

/// A tree of examined positions.
class Study {
public:
    /// An empty study, which hurries once `stop` is requested.
    explicit Study(std::stop_token stop) : stop_(std::move(stop)) {}

    /// Analyses a position that is not over with about `work` positions visited, and keeps all that was proved before.
    const Analysis& examine(const Position& position, std::uint64_t work);
    /// The analysis of an examined position, brought up to date with those one move later.
    const Analysis& recall(const Position& position);
    /// Whether the position has been examined.
    [[nodiscard]] bool knows(const Position& position) const { return analyses_.contains(key_of(position)); }
    /// The positions that all its analyses have visited.
    [[nodiscard]] std::uint64_t work_done() const { return work_done_; }

private:
    using Key = std::tuple<Cells, Cells, int, int>;

    /// What tells a position from any other.
    [[nodiscard]] static Key key_of(const Position& position) {
        return {position.mover(), position.rival(), position.size().columns, position.size().rows};
    }

    /// A proof names one winning column of what may be many. Beside its certainty, the others would pass for mistakes.
    Engine engine_{{.cites_proofs = false}};
    std::stop_token stop_;
    std::map<Key, Analysis> analyses_;
    std::uint64_t work_done_ = 0;
};

}  // namespace sobremesa::connect4
