// A sum whose answer is known, by which the page tells whether a browser runs the vector instructions rightly.
#pragma once

#include <cstdint>

namespace sobremesa::worker {

/// The checksum of what each search that uses vectors makes of a small problem. It takes some milliseconds.
[[nodiscard]] std::uint32_t known_answer();

}  // namespace sobremesa::worker
