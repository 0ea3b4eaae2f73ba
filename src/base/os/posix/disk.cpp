// A disk takes each write as it comes.
#include "base/os/disk.hpp"

namespace sobremesa::os {

bool shows_half_written_files() { return true; }

}  // namespace sobremesa::os
