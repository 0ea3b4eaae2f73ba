// A worker's files are its own, and the page stores what a step has written only once the step is over.
#include "base/os/disk.hpp"

namespace sobremesa::os {

bool shows_half_written_files() { return false; }

}  // namespace sobremesa::os
