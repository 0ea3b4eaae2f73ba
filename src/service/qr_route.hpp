// The call that draws any text as a QR code.
#pragma once

#include "service/call.hpp"

namespace sobremesa::service {

/// "qr": the rows of the code for a `text`; none if it does not fit in one.
[[nodiscard]] Json draw_qr_code(const Call& call);

}  // namespace sobremesa::service
