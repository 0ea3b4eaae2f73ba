// Running `sobremesa web`, and calling its API as one browser would.
#pragma once

#include "cli/program.hpp"

namespace sobremesa::testing {

/// A running server on a free port.
class Server {
public:
    /// Starts it in `folder`, with more options if they are given.
    explicit Server(const Path& folder, const std::string& options = "");

    /// The answer to a call from the browser whose cookie is the digit `device` 32 times.
    [[nodiscard]] Json post(const std::string& call, const Json& fields, char device = '1') const;
    /// Stops it, as Ctrl-C does.
    Ended stop();

private:
    Program program_;
    int port_ = 0;
    std::string key_;  ///< The host's.
};

}  // namespace sobremesa::testing
