// The Windows console edits lines itself, and keeps their history.
#include "base/os/line_editor.hpp"

namespace sobremesa::os {

LineEditor open_line_editor() { return {}; }

}  // namespace sobremesa::os
