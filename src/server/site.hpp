// What answers the requests, wherever they come from: the gate, the page's files and the API.
#pragma once

#include <string>

#include "server/http.hpp"
#include "server/settings.hpp"

namespace sobremesa::server {

/// The handler of a server on the settings' port. Its threads and tables last as long as it does. Other machines get
/// in by `key`, which is empty if none may come.
[[nodiscard]] Handler open_site(const Settings& settings, const std::string& key);

}  // namespace sobremesa::server
