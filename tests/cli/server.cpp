// One HTTP request for each connection, to the loopback address.
#include "cli/server.hpp"

#include <array>
#include <bit>
#include <csignal>

#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace sobremesa::testing {

Server::Server(const Path& folder, const std::string& options) : program_(folder, "web --no-open --port 0 " + options) {
    const std::string link = program_.expect("\n");
    port_ = std::stoi(link.substr(link.rfind(':') + 1));
    key_ = link.substr(link.find("key=") + 4, 32);
}

Json Server::post(const std::string& call, const Json& fields, char device) const {
    const std::string body = fields.dump();
    const std::string request = fmt::format(
        "POST /api/{}?key={} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nConnection: close\r\nCookie: sobremesa_device={}\r\n"
        "Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{}",
        call, key_, port_, std::string(32, device), body.size(), body);
    const sockaddr_in address{AF_INET, htons(port_), {htonl(INADDR_LOOPBACK)}};
    const int connection = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    std::string answer;
    if (::connect(connection, std::bit_cast<const sockaddr*>(&address), sizeof address) == 0 &&
        ::write(connection, request.data(), request.size()) == std::ssize(request)) {
        std::array<char, 4096> bytes{};
        for (ssize_t count = 0; (count = ::read(connection, bytes.data(), bytes.size())) > 0;) {
            answer.append(bytes.data(), count);
        }
    }
    ::close(connection);
    return Json::parse(answer.substr(answer.find("\r\n\r\n")));
}

Ended Server::stop() {
    program_.signal(SIGINT);
    return program_.finish();
}

}  // namespace sobremesa::testing
