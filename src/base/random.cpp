// Seeds from the operating system.
#include "base/random.hpp"

#include <random>

namespace sobremesa {

std::uint64_t fresh_seed() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device);
}

}  // namespace sobremesa
