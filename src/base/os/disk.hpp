// What a crash can do to files.
#pragma once

namespace sobremesa::os {

/// Whether a crash, or another reader, may find a file that is half written.
[[nodiscard]] bool shows_half_written_files();

}  // namespace sobremesa::os
