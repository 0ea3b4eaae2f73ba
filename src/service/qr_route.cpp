// Answering "qr".
#include "service/qr_route.hpp"

#include "views/qr_code.hpp"

namespace sobremesa::service {

Json draw_qr_code(const Call& call) { return {{"qr", views::qr_code(call.fields.text("text"))}}; }

}  // namespace sobremesa::service
