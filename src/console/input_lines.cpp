// The input is taken a unit of its encoding at a time, since in wide text a line end's byte may be part of a letter.
#include "console/input_lines.hpp"

#include <utility>

#include "base/encoding.hpp"
#include "base/message.hpp"
#include "base/os/terminal.hpp"

namespace sobremesa::console {
namespace {

/// Standard input, from its start.
class InputLines {
public:
    /// Reads enough of the first line to tell its encoding.
    InputLines() {
        constexpr std::size_t longest_mark = 4;
        while (ahead_.size() < longest_mark && !ahead_.ends_with('\n') && !ahead_.ends_with('\r')) {
            const int byte = os::read_input_byte();
            if (byte == EOF) {
                has_ended_ = true;
                break;
            }
            ahead_ += static_cast<char>(byte);
        }
        mark_ = wide_mark_of(ahead_);
        ahead_.erase(0, mark_.size());
    }

    /// See `read_input_line`.
    std::optional<std::string> next() {
        constexpr std::size_t kept_bytes = std::size_t{16} << 10;
        constexpr std::size_t endless_bytes = std::size_t{64} << 20;
        std::string line;
        std::size_t length = 0;
        std::optional<char32_t> unit = take_unit();
        if (is_after_return_ && unit == U'\n') unit = take_unit();
        if (!unit) return std::nullopt;
        for (; unit && unit != U'\n' && unit != U'\r'; unit = take_unit()) {
            length += unit_.size();
            if (length > endless_bytes) throw Failure("input.endless", {});
            if (length <= kept_bytes) line += unit_;
        }
        is_after_return_ = unit == U'\r';
        if (!mark_.empty()) line = decode_text(mark_ + line);
        return length > kept_bytes ? line + "…" : line;
    }

private:
    /// The next byte, or EOF.
    int take_byte() {
        if (ahead_.empty()) return std::exchange(has_ended_, false) ? EOF : os::read_input_byte();
        const int byte = static_cast<unsigned char>(ahead_.front());
        ahead_.erase(0, 1);
        return byte;
    }

    /// The value of the next unit, whose bytes it leaves in `unit_`. Nothing at the end of input.
    std::optional<char32_t> take_unit() {
        const bool is_low_first = mark_.starts_with('\xff');
        char32_t value = 0;
        unit_.clear();
        do {
            const int byte = take_byte();
            if (byte == EOF) return std::nullopt;
            const auto bits = static_cast<char32_t>(byte);
            value = is_low_first ? value | bits << 8 * unit_.size() : value << 8 | bits;
            unit_ += static_cast<char>(byte);
        } while (unit_.size() < mark_.size());
        return value;
    }

    std::string ahead_;       ///< What was read in looking for the mark, and is yet to be taken.
    bool has_ended_ = false;  ///< The input ends after that.
    std::string mark_;        ///< Empty unless the text is wide, and then one unit long.
    std::string unit_;
    bool is_after_return_ = false;  ///< The last line ended in CR, so an LF that comes next is part of its end.
};

}  // namespace

std::optional<std::string> read_input_line() {
    static InputLines input;
    return input.next();
}

}  // namespace sobremesa::console
