// In wide text, a line's end is its usual byte with zeros before it or after.
#include "cli/input_lines.hpp"

#include <tuple>

#include "base/encoding.hpp"
#include "console/terminal.hpp"

namespace sobremesa::cli {

std::optional<std::string> InputLines::next() {
    std::optional<std::string> line = console::read_input_line();
    if (line && !mark_) {
        const bool has_four_bytes = line->substr(0, 4).find(std::string(2, '\0')) != std::string::npos;
        mark_ = is_wide_text(*line) ? line->substr(0, has_four_bytes ? 4 : 2) : "";
        line->erase(0, mark_->size());
    }
    if (!line || mark_->empty()) return line;
    line->resize(line->size() - line->size() % mark_->size());
    if (mark_->starts_with('\xff')) {
        for (std::size_t zeros = 1; zeros < mark_->size(); ++zeros) std::ignore = os::read_input_byte();
    }
    return decode_text(*mark_ + *line);
}

}  // namespace sobremesa::cli
