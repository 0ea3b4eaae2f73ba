// QR codes, for a phone's camera to read a link or any other text.
#pragma once

#include <string>
#include <vector>

namespace sobremesa::views {

/// The code for `text`, with its quiet margin: a text for each row, with '#' for dark and ' ' for light. There are no
/// rows if it does not fit in any code.
[[nodiscard]] std::vector<std::string> qr_code(const std::string& text);

}  // namespace sobremesa::views
