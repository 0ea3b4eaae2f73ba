// `sobremesa web`: the page and its API, for a home or a classroom.
#pragma once

#include <functional>
#include <string>

#include "server/settings.hpp"

namespace sobremesa::server {

/// Where the page can be opened.
struct Addresses {
    std::string local;
    std::string invitation;  ///< For the home network, with the key; empty if there is none, or it is not served.
};

/// Serves until the program ends, and calls `ready` once it is listening. Throws a Failure if it cannot start.
void serve(Settings settings, const std::function<void(const Addresses&)>& ready);

}  // namespace sobremesa::server
