// Turning the bytes that editors, spreadsheets and old consoles write into UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace sobremesa {

/// Whether a file's bytes are UTF-16 or UTF-32, with or without a byte-order mark.
[[nodiscard]] bool is_wide_text(std::string_view bytes);

/// A text file as UTF-8 without a byte-order mark. It may be UTF-8, UTF-16, UTF-32 or a legacy code page.
[[nodiscard]] std::string decode_text(std::string_view bytes);

/// Puts right a Spanish name that was typed in the Windows console (code page 850) and stored as a file name,
/// which Windows reads in code page 1252: "I¤aki" becomes "Iñaki". Other names stay as they are.
[[nodiscard]] std::string repair_console_name(std::string_view name);

}  // namespace sobremesa
