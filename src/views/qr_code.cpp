// A QR code from the qrcodegen library.
#include "views/qr_code.hpp"

#include <qrcodegen/qrcodegen.hpp>

namespace sobremesa::views {
namespace {

using qrcodegen::QrCode;

/// The smallest code that holds `text`. Throws qrcodegen::data_too_long if none does.
QrCode smallest_code(const std::string& text) {
    // `encodeText` packs digits and capitals closer, but stops at a null character.
    return text.find('\0') == std::string::npos ? QrCode::encodeText(text.c_str(), QrCode::Ecc::LOW)
                                                : QrCode::encodeBinary({text.begin(), text.end()}, QrCode::Ecc::LOW);
}

}  // namespace

std::vector<std::string> qr_code(const std::string& text) {
    constexpr int margin = 4;
    try {
        const QrCode code = smallest_code(text);
        std::vector<std::string> rows;
        for (int y = -margin; y < code.getSize() + margin; ++y) {
            std::string& row = rows.emplace_back();
            for (int x = -margin; x < code.getSize() + margin; ++x) row += code.getModule(x, y) ? '#' : ' ';
        }
        return rows;
    } catch (const qrcodegen::data_too_long&) {
        return {};
    }
}

}  // namespace sobremesa::views
