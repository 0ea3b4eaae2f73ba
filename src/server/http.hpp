// Requests, responses and whoever sent them, as plain values that know nothing of sockets.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "service/refusal.hpp"

namespace sobremesa::server {

using service::Refusal;
using service::Status;

/// One request.
struct Request {
    std::string method;
    std::string target;                          ///< The path and the query.
    std::map<std::string, std::string> headers;  ///< By their names in lower case.
    std::string body;
    std::string peer;     ///< The address that it came from.
    std::string reached;  ///< The address of this machine that it came to.
    /// It came over the loopback, where a proxy may bring many devices, so their limits cannot go by their address.
    bool may_be_proxied = false;
    Status fault = Status::ok;  ///< Why it could not be read whole.

    /// The target without its query.
    [[nodiscard]] std::string path() const { return target.substr(0, target.find('?')); }
    /// A header's value; empty if it is missing.
    [[nodiscard]] std::string header(const std::string& name) const;
    /// A decoded value of the query; empty if it is missing.
    [[nodiscard]] std::string query(std::string_view name) const;
    /// A cookie's value; empty if it is missing.
    [[nodiscard]] std::string cookie(std::string_view name) const;
};

/// The type of a response that stays open, and carries events.
inline constexpr std::string_view event_stream_type = "text/event-stream";

/// One response.
struct Response {
    Status status = Status::ok;
    std::string type;
    std::string body;
    std::vector<std::string> cookies;  ///< Each is "name=value".
    bool is_gzipped = false;
};

/// One header of a response.
struct Header {
    std::string_view name;
    std::string value;
};

/// A response's type and cookies, and the headers that keep other websites out.
[[nodiscard]] std::vector<Header> headers_of(const Response& response);

/// The other end of a connection. Any thread may use it.
class Client {
public:
    Client() = default;
    virtual ~Client() = default;
    Client(const Client&) = delete;
    Client(Client&&) = delete;
    Client& operator=(const Client&) = delete;
    Client& operator=(Client&&) = delete;

    /// Answers the request.
    virtual void send(Response response) = 0;
    /// Sends one line as an event, after a response of `event_stream_type`. A slow reader gets only the latest.
    virtual void push(std::string line) = 0;
    /// Is asked to stop when the connection closes.
    [[nodiscard]] virtual std::stop_token gone() const = 0;
};

/// Receives each request, those with a `fault` too, and must see that it is answered.
using Handler = std::function<void(const Request&, const std::shared_ptr<Client>&)>;

}  // namespace sobremesa::server
