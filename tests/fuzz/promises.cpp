// Checking messages, and reporting a broken promise.
#include "fuzz/promises.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "base/text.hpp"

namespace sobremesa::fuzz {

void require(bool holds, std::string_view promise) {
    if (holds) return;
    std::cerr << "Broken promise: " << promise << '\n';
    std::abort();
}

void require_plain(std::string_view text) {
    const auto points = code_points(text);
    require(points.has_value(), "what is shown is UTF-8");
    require(std::ranges::none_of(*points, [](char32_t point) { return point != '\n' && is_control(point); }),
            "what is shown has no control codes");
}

const views::Catalogue& catalogue() {
    static const views::Catalogue spanish(views::Language::spanish);
    return spanish;
}

void require_tellable(const Message& message) { require_plain(catalogue().text(message)); }

bool succeeds(const std::function<void()>& step) {
    try {
        step();
        return true;
    } catch (const Failure& failure) {
        require_tellable(failure.message());
        return false;
    }
}

}  // namespace sobremesa::fuzz
