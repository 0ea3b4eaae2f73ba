// How the server is run.
#pragma once

#include "server/address.hpp"
#include "service/service.hpp"

namespace sobremesa::server {

/// What `sobremesa web` was asked for.
struct Settings {
    service::Settings service;
    views::Language language = views::Language::spanish;  ///< For a device that has not chosen one.
    int port = 8044;
    bool lan = false;
    std::optional<Address> address;
};

}  // namespace sobremesa::server
