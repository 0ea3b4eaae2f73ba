// The server's secrets: its key, and the token by which it knows each browser.
#pragma once

#include <string>
#include <string_view>

#include "storage/data_dir.hpp"

namespace sobremesa::server {

/// 128 random bits from the system, in hexadecimal.
[[nodiscard]] std::string fresh_token();

/// Whether the text has the form of a `fresh_token`.
[[nodiscard]] bool is_token(std::string_view text);

/// The key of this directory's server, which is made on first use and kept in `.sobremesa/web-key`.
[[nodiscard]] std::string stored_key(const storage::DataDir& dir);

}  // namespace sobremesa::server
