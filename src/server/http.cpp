// Reading queries and cookies, and writing headers.
#include "server/http.hpp"

#include <charconv>

#include <fmt/format.h>

#include "base/text.hpp"

namespace sobremesa::server {
namespace {

constexpr std::string_view guard_headers =
    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"
    "Cross-Origin-Resource-Policy: same-origin\r\n"
    "X-Content-Type-Options: nosniff\r\n"
    "Referrer-Policy: same-origin\r\n"
    "Cache-Control: no-store\r\n";

/// The value of `name` in a list of "name=value".
std::string_view value_in(std::string_view list, std::string_view separators, std::string_view name) {
    for (const std::string_view pair : split(list, separators)) {
        if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) return pair.substr(name.size() + 1);
    }
    return {};
}

/// The text with each "%41" turned into its byte, and each "+" into a space.
std::string percent_decoded(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view digits = text.substr(at + 1, 2);
        unsigned char byte = 0;
        if (text[at] == '%' && digits.size() == 2 &&
            std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end()) {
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

std::string head_of(const Response& response, bool keep_alive) {
    const bool is_stream = response.type == event_stream_type;
    std::string head =
        fmt::format("HTTP/1.1 {} {}\r\nContent-Type: {}; charset=utf-8\r\n{}", static_cast<int>(response.status),
                    response.status == Status::ok ? "OK" : "Refused", response.type, guard_headers);
    if (!is_stream) head += fmt::format("Content-Length: {}\r\n", response.body.size());
    if (is_stream || !keep_alive) head += "Connection: close\r\n";
    if (response.status == Status::too_many || response.status == Status::busy) head += "Retry-After: 1\r\n";
    for (const std::string& cookie : response.cookies) {
        head += fmt::format("Set-Cookie: {}; Path=/; Max-Age=31536000; HttpOnly; SameSite=Lax\r\n", cookie);
    }
    return head + "\r\n";
}

}  // namespace sobremesa::server
