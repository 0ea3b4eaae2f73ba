// Ranking options whose values carry rounding errors.
#include "generala/solver/choice.hpp"

#include <algorithm>
#include <functional>
#include <limits>

namespace sobremesa::generala {

void rank(std::vector<Option>& options, double noise) {
    std::vector<Option*> order;
    order.reserve(options.size());
    for (Option& option : options) order.push_back(&option);
    std::ranges::sort(order, std::greater{}, &Option::value);

    double tied_value = std::numeric_limits<double>::infinity();
    for (Option* option : order) {
        if (option->value < tied_value - noise) tied_value = option->value;
        option->value = tied_value;
    }
    std::ranges::stable_sort(options, std::greater{}, &Option::value);
}

}  // namespace sobremesa::generala
