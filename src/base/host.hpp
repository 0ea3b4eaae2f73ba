// What a server needs from the machine that it runs on.
#pragma once

#include <optional>
#include <string>

namespace sobremesa {

/// This machine's IPv4 address on the home network, if it is on one.
[[nodiscard]] std::optional<std::string> home_network_address();

/// Asks the desktop to show `address` in the person's browser. Returns whether there was a program to ask.
bool open_in_browser(std::string address);

/// Asks for the right to have `wanted` files and connections open at once, and returns how many are allowed.
[[nodiscard]] int allow_open_files(int wanted);

/// Makes the calling thread give way to the others, where the system can do that for one thread.
void lower_thread_priority();

/// Closes the descriptor in any program that this one starts.
void keep_from_children(int descriptor);

}  // namespace sobremesa
