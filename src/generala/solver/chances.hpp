// The solution of one layer: the waiter's chance, P(win) + P(tie) / 2, in each state. The waiter is the player who
// has just scored, so these are the numbers by which that player chose a row. The leads of a pair of columns lie
// side by side, as the kernel wants them.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "generala/solver/layer.hpp"

namespace sobremesa::generala {

/// A layer's chances, however they are stored.
class Chances {
public:
    /// Lays out the states of the layer.
    explicit Chances(Layer layer);
    /// Frees the chances.
    virtual ~Chances() = default;
    Chances(const Chances&) = delete;
    Chances(Chances&&) = delete;
    Chances& operator=(const Chances&) = delete;
    Chances& operator=(Chances&&) = delete;

    /// The states.
    [[nodiscard]] const Layer& layer() const { return layer_; }
    /// How many chances are stored.
    [[nodiscard]] std::size_t size() const { return starts_.back(); }
    /// Fills `out` with the chance in `first`, whose columns must be of this layer, and at the leads that follow.
    void read(const State& first, std::span<float> out) const;

protected:
    /// Where the chances of a pair of columns start, by their places in the layer.
    [[nodiscard]] std::size_t start_of(std::size_t mover, std::size_t waiter) const {
        return starts_[mover * layer_.waiters().size() + waiter];
    }

private:
    /// Fills `out` with the stored chances from `start` on.
    virtual void copy(std::size_t start, std::span<float> out) const = 0;

    Layer layer_;
    std::vector<std::size_t> starts_;
    float lost_ = 0;  ///< The chance of a waiter whom only a Generala Real can save.
    float won_ = 1;   ///< The chance of a waiter whom only a Generala Real can beat.
};

/// Chances as they are computed, in floats.
class FullChances : public Chances {
public:
    /// Makes room for the layer's chances, which are yet to be written.
    explicit FullChances(Layer layer);

    /// Where to write the chances of a pair of columns, by their places in the layer.
    [[nodiscard]] float* cells_of(std::size_t mover, std::size_t waiter) { return &cells_[start_of(mover, waiter)]; }
    /// Appends the chances to `bytes`, in the form that PackedChances reads.
    void pack(std::string& bytes) const;

private:
    /// Copies the floats as they are.
    void copy(std::size_t start, std::span<float> out) const override;

    std::unique_ptr<float[]> cells_;  // NOLINT(*-avoid-c-arrays): a vector would clear them all on one thread.
};

/// Chances rounded to 16 bits, low byte first.
class PackedChances : public Chances {
public:
    static constexpr std::size_t bytes_per_chance = 2;
    static constexpr float steps = 65535;  ///< What a chance of 1 is stored as.

    /// Borrows the layer's chances from the start of `bytes`.
    PackedChances(Layer layer, std::string_view bytes);

private:
    /// Unpacks each chance.
    void copy(std::size_t start, std::span<float> out) const override;

    std::string_view bytes_;
};

}  // namespace sobremesa::generala
