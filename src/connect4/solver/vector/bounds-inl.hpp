// What is known of each lane's score without search, and what that adds up to for their parent.
#if defined(SOBREMESA_SOLVER_BOUNDS) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef SOBREMESA_SOLVER_BOUNDS
#undef SOBREMESA_SOLVER_BOUNDS
#else
#define SOBREMESA_SOLVER_BOUNDS
#endif

#include <optional>

#include "connect4/solver/vector/follow_up-inl.hpp"
#include "connect4/solver/vector/fork-inl.hpp"
#include "connect4/solver/vector/relevance-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sobremesa::connect4::HWY_NAMESPACE {

/// Bounds on each lane's score, for its mover.
struct LaneBounds {
    Numbers lower;
    Numbers upper;
};

/// The bounds that follow from how soon a win could come, when the mover has these safe `moves`.
template <class Bits>
HWY_INLINE LaneBounds quick_bounds(Sets<Bits> moves, Numbers empties) {
    const Numbers rival_wins_next = hn::Neg(hn::ShiftRight<1>(empties));  // 0, a draw, on a full board.
    const Numbers mover_wins_second = hn::ShiftRight<1>(empties - all(1));
    const Flags is_over = moves.is_empty();
    return {hn::IfThenElse(is_over, rival_wins_next, rival_wins_next + all(1)),
            hn::IfThenElse(is_over, rival_wins_next, mover_wins_second)};
}

/// The `quick` bounds, with one player's win a move later wherever that player has no fork. It is the mover in the
/// lanes `of_mover`. In the others it is the rival, after the first of the mover's safe `moves`.
template <class Bits>
HWY_INLINE LaneBounds without_forks(const Grid<Bits>& grid, const Boards<Bits>& boards, Sets<Bits> moves,
                                    Flags of_mover, LaneBounds quick) {
    using Set = Sets<Bits>;
    const Set reply = Set::of(0).where(of_mover, moves ^ drop_first(moves));
    const Set discs = boards.mover.where(of_mover, boards.rival);
    const Set threats = boards.mover_threats.where(of_mover, boards.rival_threats.without(reply));
    const Flags is_slow =
        hn::AndNot(moves.is_empty(), has_no_fork(grid, discs, threats, boards.mover | boards.rival | reply));
    return {hn::IfThenElse(hn::AndNot(of_mover, is_slow), hn::Min(quick.lower + all(1), all(0)), quick.lower),
            hn::IfThenElse(hn::And(of_mover, is_slow), hn::Max(quick.upper - all(1), all(0)), quick.upper)};
}

/// The bounds that follow from the lines that are left. A player with none cannot win.
template <class Bits>
HWY_INLINE LaneBounds line_bounds(const Grid<Bits>& grid, const Boards<Bits>& boards, const Relevance<Bits>& relevant,
                                  Numbers empties) {
    return {hn::IfThenZeroElse(relevant.rival_lines.is_empty(), all(-infinite_score)),
            hn::Min(hn::IfThenZeroElse(relevant.mover_lines.is_empty(), all(infinite_score)),
                    follow_up_ceiling(grid, boards, empties))};
}

/// Works out a node's `Standing`, from the bounds on a vector of its children at a time.
class Tally {
public:
    /// For a node with so many `children`, all open.
    HWY_INLINE Tally(int goal, int children)
        : ceiling_(all(-infinite_score)), goal_(goal), open_((1U << children) - 1) {}

    /// Takes in the bounds of the children from `first` on. If one reaches the goal, that is the node's standing.
    HWY_INLINE std::optional<Standing> add(int first, LaneBounds own, Flags keeps_turn) {
        const Numbers lower = hn::IfThenElse(keeps_turn, own.lower, hn::Neg(own.upper));
        const Numbers upper = hn::IfThenElse(keeps_turn, own.upper, hn::Neg(own.lower));
        // The width of the vectors must change no result. So it is the first that reaches the goal, not the best, and
        // a settled child counts no more, whether or not it shares a vector with an open one.
        if (const auto lane = hn::FindFirstTrue(words, lower > all(goal_ - 1)); lane >= 0) {
            const auto score = hn::ExtractLane(lower, static_cast<std::size_t>(lane));
            return Standing{static_cast<int>(score), 1U << (first + lane)};
        }
        const Flags is_open = hn::TestBit(all(open_ >> first), hn::Shl(all(1), hn::Iota(words, 0)));
        const Flags falls_short = hn::And(is_open, upper < all(goal_));
        ceiling_ = hn::IfThenElse(falls_short, hn::Max(ceiling_, upper), ceiling_);
        open_ &= ~(to_bits(falls_short) << first);
        return std::nullopt;
    }

    /// A bit for each child that is open.
    [[nodiscard]] HWY_INLINE unsigned open() const { return open_; }

    /// The node's standing when no child has reached the goal.
    [[nodiscard]] HWY_INLINE Standing standing() const { return {greatest(ceiling_), open_}; }

private:
    Numbers ceiling_;
    int goal_;
    unsigned open_;
};

}  // namespace sobremesa::connect4::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
