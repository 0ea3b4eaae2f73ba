// The limits of each grade.
#include "generala/review/verdict.hpp"

#include <algorithm>
#include <stdexcept>

namespace sobremesa::generala {

Grade grade_for(double loss) {
    if (loss <= 0) return Grade::best;
    if (loss < 0.005) return Grade::good;
    if (loss < 0.02) return Grade::doubtful;
    if (loss < 0.06) return Grade::mistake;
    return Grade::blunder;
}

Verdict judge(std::span<const Option> ranked, const Choice& choice) {
    const auto chosen = std::ranges::find(ranked, choice, &Option::choice);
    if (chosen == ranked.end()) throw std::invalid_argument("the choice is not legal");
    const double loss = ranked.front().value - chosen->value;
    return {*chosen, loss > 0 ? ranked.front() : *chosen, loss, grade_for(loss)};
}

}  // namespace sobremesa::generala
