// Two rows of a QR code to each line, with half blocks.
#include "console/qr_drawing.hpp"

#include <array>

#include "console/screen.hpp"
#include "console/terminal.hpp"

namespace sobremesa::console {

void print_qr_code(std::vector<std::string> rows) {
    constexpr std::array blocks{"█", "▀", "▄", " "};
    rows.push_back(rows.front());
    for (std::size_t y = 0; y + 1 < rows.size(); y += 2) {
        std::string line;
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            line += blocks.at((rows[y][x] == '#' ? 2 : 0) + (rows[y + 1][x] == '#' ? 1 : 0));
        }
        print_line(is_styled(Stream::out) ? "\x1b[97;40m" + line + "\x1b[0m" : line);
    }
}

}  // namespace sobremesa::console
