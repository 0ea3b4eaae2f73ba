// Reading an address, and writing it as browsers do.
#include "server/address.hpp"

#include <fmt/format.h>

#include "base/environment.hpp"
#include "base/text.hpp"

namespace sobremesa::server {
namespace {

/// The port that a URL of this scheme leaves unsaid.
int usual_port(std::string_view scheme) { return scheme == "https" ? 443 : 80; }

}  // namespace

std::optional<Address> Address::parse(std::string_view text) {
    const std::string folded = fold_case(trim(text));
    std::string_view rest = folded;
    Address address{"http"};
    if (const std::size_t end = rest.find("://"); end != std::string_view::npos) {
        address = {std::string(rest.substr(0, end)), "", usual_port(rest.substr(0, end))};
        rest.remove_prefix(end + 3);
    }
    if (rest.ends_with('/')) rest.remove_suffix(1);
    address.host = rest.substr(0, rest.find(':'));
    if (address.host != rest) address.port = parse_natural(rest.substr(address.host.size() + 1)).value_or(0);
    const bool is_name = !address.host.empty() &&
                         address.host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string::npos;
    const bool is_port = address.port.value_or(1) >= 1 && address.port.value_or(1) <= 65535;
    if (!is_name || !is_port || (address.scheme != "http" && address.scheme != "https")) return std::nullopt;
    return address;
}

std::optional<Address> Address::of_codespace(int own_port) {
    const auto name = environment_variable("CODESPACE_NAME");
    const auto domain = environment_variable("GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN");
    return name && domain ? parse(fmt::format("https://{}-{}.{}", *name, own_port, *domain)) : std::nullopt;
}

std::string Address::origin(int own_port) const {
    const int number = port.value_or(own_port);
    return number == usual_port(scheme) ? scheme + "://" + host : fmt::format("{}://{}:{}", scheme, host, number);
}

bool Address::is_named_by(const std::string& header, int own_port) const {
    const int number = port.value_or(own_port);
    return header == fmt::format("{}:{}", host, number) || (header == host && number == usual_port(scheme));
}

}  // namespace sobremesa::server
