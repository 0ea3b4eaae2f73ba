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
    // An insertion sort: it is stable, and the list is short.
    for (auto next = options.begin(); next != options.end(); ++next) {
        const auto place = std::ranges::upper_bound(options.begin(), next, next->value, std::greater{}, &Option::value);
        std::rotate(place, next, next + 1);
    }
}

}  // namespace sobremesa::generala
