// Turning the bytes that editors and spreadsheets write into UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace sobremesa {

/// Whether a file starts with the byte-order mark of UTF-16 or UTF-32.
[[nodiscard]] bool is_wide_text(std::string_view bytes);

/// A text file as UTF-8 without a byte-order mark. Its mark names its encoding. With none, it is UTF-8 if it can be,
/// and else Windows-1252, as Excel writes.
[[nodiscard]] std::string decode_text(std::string_view bytes);

}  // namespace sobremesa
