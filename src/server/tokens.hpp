// The server's secrets: its two keys, and the token by which it knows each browser.
#pragma once

#include <string>
#include <string_view>

#include "storage/data_dir.hpp"

namespace sobremesa::server {

/// What lets people in. Nothing else does, since a proxy or another account can seem to be anywhere.
struct Keys {
    std::string host;   ///< For whoever started the server.
    std::string guest;  ///< For everybody whom they invite.
};

/// 128 random bits from the system, in hexadecimal.
[[nodiscard]] std::string fresh_token();

/// Whether the text has the form of a `fresh_token`.
[[nodiscard]] bool is_token(std::string_view text);

/// The keys of this directory's server, which are made on first use and kept in its `.sobremesa`. One that cannot be
/// read or kept, as in a folder that is another user's, lasts for this run, with a warning.
[[nodiscard]] Keys stored_keys(const storage::DataDir& dir);

/// Replaces a file with one that only this user can read.
void write_secret(const Path& file, std::string_view text);

}  // namespace sobremesa::server
