// QR codes, for a phone's camera to read a link.
#pragma once

#include <string>
#include <vector>

namespace sobremesa::server {

/// The code for `link`, with its quiet margin: a text for each row, with '#' for dark and ' ' for light.
[[nodiscard]] std::vector<std::string> qr_code(const std::string& link);

}  // namespace sobremesa::server
