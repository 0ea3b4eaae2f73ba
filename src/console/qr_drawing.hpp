// A QR code in the terminal.
#pragma once

#include <string>
#include <vector>

namespace sobremesa::console {

/// Prints the rows of a code, in which '#' is dark. Blocks are its light parts: white on black, where colours can be
/// set.
void print_qr_code(std::vector<std::string> rows);

}  // namespace sobremesa::console
