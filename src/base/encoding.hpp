// Turning the bytes that editors and spreadsheets write into UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace sobremesa {

/// The byte-order mark of UTF-16 or UTF-32 that a file starts with, which is one unit long. Empty if it has none.
[[nodiscard]] std::string_view wide_mark_of(std::string_view bytes);

/// A text file as UTF-8 without a byte-order mark. Its mark names its encoding. With none, it is UTF-8 if it can be,
/// and else Windows-1252, as Excel writes.
[[nodiscard]] std::string decode_text(std::string_view bytes);

}  // namespace sobremesa
