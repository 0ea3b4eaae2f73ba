// A QR code from the qrcodegen library.
#include "server/qr_code.hpp"

#include <qrcodegen/qrcodegen.hpp>

namespace sobremesa::server {

std::vector<std::string> qr_code(const std::string& link) {
    constexpr int margin = 4;
    const auto code = qrcodegen::QrCode::encodeText(link.c_str(), qrcodegen::QrCode::Ecc::LOW);
    std::vector<std::string> rows;
    for (int y = -margin; y < code.getSize() + margin; ++y) {
        std::string& row = rows.emplace_back();
        for (int x = -margin; x < code.getSize() + margin; ++x) row += code.getModule(x, y) ? '#' : ' ';
    }
    return rows;
}

}  // namespace sobremesa::server
