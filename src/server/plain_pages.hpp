// The two pages that have no script or style, because they are seen before a browser has been let in.
#pragma once

#include <string>
#include <string_view>

namespace sobremesa::server {

/// A page that says `text`, in the language with this code, and can be read on a phone.
[[nodiscard]] std::string notice_page(std::string_view text, std::string_view language);

/// A page that goes on to `link` at once.
[[nodiscard]] std::string forwarding_page(std::string_view link);

}  // namespace sobremesa::server
