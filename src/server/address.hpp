// An address by which people reach the server, and which it cannot work out: a forwarded port, a proxy or a name.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sobremesa::server {

/// The scheme, host and port of a URL.
struct Address {
    std::string scheme;
    std::string host;  ///< In lower case.
    /// The server's own if there is none, as when only a name was given.
    std::optional<int> port;

    /// The address in https://host, http://host:9000/ or name.local. Nothing if it has any other part.
    [[nodiscard]] static std::optional<Address> parse(std::string_view text);
    /// The address at which Codespaces serves the server's `own_port`, if this is a codespace.
    [[nodiscard]] static std::optional<Address> of_codespace(int own_port);

    /// What a browser sends as its Origin.
    [[nodiscard]] std::string origin(int own_port) const;
    /// Whether a request's Host, in lower case, names it.
    [[nodiscard]] bool is_named_by(const std::string& header, int own_port) const;
};

}  // namespace sobremesa::server
