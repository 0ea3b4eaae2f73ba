// Counting and comparing dice.
#include "generala/rules/dice.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace sobremesa::generala {

int Dice::size() const { return std::reduce(counts_.begin(), counts_.end()); }

int Dice::most_alike() const { return std::ranges::max(counts_); }

std::vector<int> Dice::faces() const {
    std::vector<int> result;
    for (int face = 1; face <= face_count; ++face) result.insert(result.end(), count(face), face);
    return result;
}

bool Dice::contains(const Dice& part) const { return std::ranges::equal(counts_, part.counts_, std::greater_equal{}); }

Dice Dice::without(const Dice& part) const {
    Dice rest;
    std::ranges::transform(counts_, part.counts_, rest.counts_.begin(), std::minus{});
    return rest;
}

std::optional<Dice> parse_dice(std::string_view digits) {
    if (digits.size() > dice_count) return std::nullopt;
    Dice dice;
    for (const char digit : digits) {
        if (digit < '1' || digit > '6') return std::nullopt;
        dice.add(digit - '0');
    }
    return dice;
}

std::string to_string(const Dice& dice) {
    std::string digits(static_cast<std::size_t>(dice.size()), '0');
    auto next = digits.begin();
    for (int face = 1; face <= face_count; ++face)
        next = std::fill_n(next, dice.count(face), static_cast<char>('0' + face));
    return digits;
}

}  // namespace sobremesa::generala
