// How the server is run.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "storage/data_dir.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::server {

/// What `sobremesa web` was asked for.
struct Settings {
    storage::DataDir dir;
    views::Language language = views::Language::spanish;  ///< For a device that has not chosen one.
    std::optional<std::uint64_t> seed;                    ///< Without one, each game's seed comes from the system.
    int port = 8044;
    bool lan = false;
    std::chrono::milliseconds pace{700};  ///< The pause before each of the computer's steps.
};

}  // namespace sobremesa::server
