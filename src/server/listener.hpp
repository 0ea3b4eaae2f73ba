// The server's sockets. One thread serves them all, so a handler must never wait.
#pragma once

#include <functional>

#include "server/http.hpp"

namespace sobremesa::server {

/// Listens on `port` of the loopback address, or of every address if `lan`, until the program ends. It gives `start`
/// the port, which is a free one if 0 was asked for, and gets the handler. Throws a Failure if it cannot listen.
void listen(int port, bool lan, const std::function<Handler(int port)>& start);

}  // namespace sobremesa::server
