// `sobremesa web`: the page and its API, for a home or a classroom.
#pragma once

#include <functional>
#include <string>

#include "server/settings.hpp"

namespace sobremesa::server {

/// Where the page can be opened.
struct Addresses {
    std::string local;
    /// The links for other devices, with the key if they need one, the likeliest first.
    std::vector<std::string> invitations;
};

/// Serves until the program ends, and calls `ready` once it is listening. Throws a Failure if it cannot start.
void serve(Settings settings, const std::function<void(const Addresses&)>& ready);

}  // namespace sobremesa::server
