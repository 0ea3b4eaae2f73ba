// The desktop around the program.
#pragma once

#include <string>

namespace sobremesa::os {

/// Asks the desktop to show an address or a file in the browser. Returns whether there was a program to ask.
bool open_in_browser(std::string address);

/// Whether the arguments that a program is started with are hidden from the machine's other users.
[[nodiscard]] bool are_arguments_private();

/// Whether the program was started from its icon, in a window that closes when it ends.
[[nodiscard]] bool has_own_window();

}  // namespace sobremesa::os
