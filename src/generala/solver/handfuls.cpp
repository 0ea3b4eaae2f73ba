// Numbers the handfuls by adding each face to each keep in turn.
#include "generala/solver/handfuls.hpp"

#include <algorithm>
#include <vector>

namespace sobremesa::generala {

std::span<const Handful> handfuls() {
    static const std::vector<Handful> all = [] {
        std::vector<Handful> found{{.ways = 1}};
        for (int keep = 0; keep < keep_count; ++keep) {
            for (int face = 1; face <= face_count; ++face) {
                Dice dice = found[keep].dice;
                dice.add(face);
                const auto next = static_cast<int>(std::ranges::find(found, dice, &Handful::dice) - found.begin());
                if (next == std::ssize(found)) found.push_back({dice});
                found[next].ways += found[keep].ways;
                found[keep].larger[face - 1] = next;
            }
        }
        return found;
    }();
    return all;
}

int number_of(const Dice& dice) {
    const std::span<const Handful> all = handfuls();
    int number = 0;
    for (int face = 1; face <= face_count; ++face) {
        for (int die = 0; die < dice.count(face); ++die) number = all[number].larger[face - 1];
    }
    return number;
}

}  // namespace sobremesa::generala
