// The machine's addresses and a listening socket, on BSD sockets.
#include "base/os/network.hpp"

#include <array>
#include <bit>

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace sobremesa::os {
namespace {

/// An address as its four numbers.
std::string dotted(const sockaddr_in& address) {
    std::array<char, INET_ADDRSTRLEN> text{};
    return ::inet_ntop(AF_INET, &address.sin_addr, text.data(), text.size());
}

}  // namespace

std::vector<std::string> adapter_addresses() {
    ifaddrs* adapters = nullptr;
    if (::getifaddrs(&adapters) != 0) return {};
    std::vector<std::string> addresses;
    for (const ifaddrs* each = adapters; each != nullptr; each = each->ifa_next) {
        const bool is_connected = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (!is_connected || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        addresses.push_back(dotted(*std::bit_cast<const sockaddr_in*>(each->ifa_addr)));
    }
    ::freeifaddrs(adapters);
    return addresses;
}

std::string default_route_address() {
    // Connecting a datagram socket only chooses its route. 203.0.113.1 is kept for examples, so no network has it.
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(9);
    address.sin_addr.s_addr = htonl(0xcb007101);
    auto* const general = std::bit_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    const int probe = ::socket(AF_INET, SOCK_DGRAM, 0);
    if (probe < 0) return "";
    const bool has_route = ::connect(probe, general, size) == 0 && ::getsockname(probe, general, &size) == 0;
    ::close(probe);
    return has_route ? dotted(address) : "";
}

void prepare_to_listen(std::uintptr_t socket) {
    const int yes = 1;
    ::setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    ::fcntl(static_cast<int>(socket), F_SETFD, FD_CLOEXEC);
}

}  // namespace sobremesa::os
