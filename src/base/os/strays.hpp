// Programs that a child has started and cut loose, as a daemon does, so that they would outlive it.
#pragma once

#include <functional>

namespace sobremesa::os {

/// From now on such programs become our children, where the system can do that. Returns a function that kills every
/// child that we did not have before this call.
[[nodiscard]] std::function<void()> adopt_strays();

}  // namespace sobremesa::os
