// Being asked to stop: by Ctrl-C, by a closed terminal, or by another program.
#pragma once

namespace sobremesa::os {

/// From now on such a request calls `leave` on a thread of its own. Call it once, before any other thread starts.
void on_interrupt(void (*leave)());

}  // namespace sobremesa::os
