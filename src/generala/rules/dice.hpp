// A handful of dice. Only the faces matter, never their order.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sobremesa::generala {

inline constexpr int face_count = 6;
inline constexpr int dice_count = 5;
inline constexpr int rolls_per_turn = 3;

/// Up to five dice: a whole roll, or the part of it that is kept. A new one has none; see `parse_dice`.
class Dice {
public:
    /// How many dice show `face`, from 1 to 6.
    [[nodiscard]] constexpr int count(int face) const { return counts_[face - 1]; }
    /// Adds a die that shows `face`, from 1 to 6, to fewer than five.
    constexpr void add(int face) { ++counts_[face - 1]; }

    /// How many dice there are.
    [[nodiscard]] int size() const;
    /// How many dice show the commonest face.
    [[nodiscard]] int most_alike() const;
    /// The face of each die, ascending.
    [[nodiscard]] std::vector<int> faces() const;
    /// Whether all of `part` is among these dice.
    [[nodiscard]] bool contains(const Dice& part) const;
    /// What is left after taking away `part`, which must be among these dice.
    [[nodiscard]] Dice without(const Dice& part) const;

    constexpr bool operator==(const Dice&) const = default;

private:
    std::array<int, face_count> counts_{};
};

/// The dice that `digits` names ("25" is a two and a five), if it is at most five digits from 1 to 6.
[[nodiscard]] std::optional<Dice> parse_dice(std::string_view digits);

/// The faces as digits, ascending.
[[nodiscard]] std::string to_string(const Dice& dice);

}  // namespace sobremesa::generala
