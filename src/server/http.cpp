// Reading queries and cookies, and choosing headers.
#include "server/http.hpp"

#include <charconv>

#include "base/text.hpp"

namespace sobremesa::server {
namespace {

/// The value of `name` in a list of "name=value".
std::string_view value_in(std::string_view list, std::string_view separators, std::string_view name) {
    for (const std::string_view pair : split(list, separators)) {
        if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) return pair.substr(name.size() + 1);
    }
    return {};
}

/// The text with each "%41" turned into its byte, and each "+" into a space. Boost.URL would do this, but it is
/// built in one way in Boost 1.81 and in another since.
std::string percent_decoded(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view digits = text.substr(at + 1, 2);
        unsigned char byte = 0;
        if (text[at] == '%' && digits.size() == 2 &&
            std::from_chars(&digits.front(), &digits.back() + 1, byte, 16).ptr == &digits.back() + 1) {
            bytes += static_cast<char>(byte);
            at += 2;
        } else {
            bytes += text[at] == '+' ? ' ' : text[at];
        }
    }
    return bytes;
}

}  // namespace

std::string Request::header(const std::string& name) const { return headers.contains(name) ? headers.at(name) : ""; }

std::string Request::query(std::string_view name) const {
    return percent_decoded(value_in(std::string_view(target).substr(path().size()), "?&", name));
}

std::string Request::cookie(std::string_view name) const { return std::string(value_in(header("cookie"), "; ", name)); }

std::vector<Header> headers_of(const Response& response) {
    std::vector<Header> headers{
        {"Content-Type", response.type + "; charset=utf-8"},
        {"Content-Security-Policy",
         "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
         "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
        {"Referrer-Policy", "same-origin"},
        {"Cache-Control", "no-store"},
    };
    if (response.status == Status::too_many || response.status == Status::busy) headers.push_back({"Retry-After", "1"});
    if (response.is_gzipped) headers.push_back({"Content-Encoding", "gzip"});
    for (const std::string& cookie : response.cookies) {
        headers.push_back({"Set-Cookie", cookie + "; Path=/; Max-Age=31536000; HttpOnly; SameSite=Lax"});
    }
    return headers;
}

}  // namespace sobremesa::server
