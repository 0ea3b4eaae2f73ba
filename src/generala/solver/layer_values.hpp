// The solution of one layer: the waiter's value, P(win) + P(tie) / 2, in each state. The waiter is the player who
// has just scored, so these are the numbers by which that player chose a row. The leads of a pair of columns lie
// side by side, as the kernel wants them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "generala/solver/layer.hpp"

namespace sobremesa::generala {

/// The waiter's values once the points are settled, and only a Generala Real matters.
struct Settled {
    float lost = 0;
    float won = 1;
};

/// A layer's values, however they are stored.
class LayerValues {
public:
    /// The values of this layer's states.
    explicit LayerValues(Layer layer);
    /// Frees the values.
    virtual ~LayerValues() = default;
    LayerValues(const LayerValues&) = delete;
    LayerValues(LayerValues&&) = delete;
    LayerValues& operator=(const LayerValues&) = delete;
    LayerValues& operator=(LayerValues&&) = delete;

    /// The states.
    [[nodiscard]] const Layer& layer() const { return layer_; }
    /// The leads whose values are stored. The game is settled at those below and above.
    [[nodiscard]] virtual Leads stored(Pair pair) const = 0;
    /// The pair's values outside those leads.
    [[nodiscard]] Settled settled(Pair pair) const {
        return settled_[layer_.movers()[pair.mover].real_wins ? 1 : 0][layer_.waiters()[pair.waiter].real_wins ? 1 : 0];
    }
    /// Fills `out` with the pair's values from the lead `first` on.
    void read(Pair pair, int first, std::span<float> out) const;
    /// The value of a state whose columns are of this layer.
    [[nodiscard]] float at(const State& state) const;
    /// Appends the values to `bytes`, in the form that PackedValues reads.
    void pack(std::string& bytes) const;

protected:
    /// The pair's place among all the layer's pairs.
    [[nodiscard]] std::size_t index_of_pair(Pair pair) const {
        return pair.mover * layer_.waiters().size() + pair.waiter;
    }

private:
    /// Fills `out` with the pair's stored values, after the first `skipped`.
    virtual void copy(Pair pair, int skipped, std::span<float> out) const = 0;

    Layer layer_;
    std::array<std::array<Settled, 2>, 2> settled_;  ///< By whether a Real wins for the mover, and for the waiter.
};

/// Values as they are computed. A `Cell` is a float, or 16 bits that go from lost to won, in which case the leads
/// that round to either are dropped. Each pair has its own block, so that a layer can shrink as the next one grows.
template <class Cell>
class SolvedValues : public LayerValues {
public:
    /// A layer whose values are yet to be written.
    explicit SolvedValues(Layer layer);

    [[nodiscard]] Leads stored(Pair pair) const override;
    /// Stores the pair's values from the lead `first` on. Threads may write different pairs at once.
    void write(Pair pair, int first, std::span<const float> values);
    /// Frees the values of all the pairs of this mover, which must not be read again.
    void release(std::size_t mover);

private:
    /// The values of one pair.
    struct Block {
        int first = 0;
        std::vector<Cell> cells;
    };

    void copy(Pair pair, int skipped, std::span<float> out) const override;

    std::vector<Block> blocks_;
};

/// Values as a table's file holds them: rounded to 16 bits, low byte first, at all the leads of the layer.
class PackedValues : public LayerValues {
public:
    static constexpr std::size_t bytes_per_value = 2;
    static constexpr float steps = 65535;  ///< What a value of 1 is stored as.

    /// Borrows the layer's values from the start of `bytes`.
    PackedValues(Layer layer, std::string_view bytes);

    [[nodiscard]] Leads stored(Pair pair) const override;
    /// How many of the bytes it has borrowed.
    [[nodiscard]] std::size_t byte_count() const { return starts_.back() * bytes_per_value; }

private:
    void copy(Pair pair, int skipped, std::span<float> out) const override;

    std::vector<std::size_t> starts_;  ///< How many values come before each pair's.
    std::string_view bytes_;
};

}  // namespace sobremesa::generala
