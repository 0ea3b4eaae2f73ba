// How a long job tells its caller how far it has come.
#pragma once

#include <functional>

namespace sobremesa {

/// Called now and then with the part of the work that is done, from 0 to 1. It may be empty.
using Progress = std::function<void(double done)>;

}  // namespace sobremesa
