// How much the service takes on. Going past any of these gets a quick refusal, and the games go on.
#pragma once

#include <chrono>
#include <cstddef>

namespace sobremesa::service::limits {

inline constexpr std::size_t tables = 1536;  ///< In memory. One that nobody is at makes room for another.
inline constexpr int lines = 100;            ///< Of a list, unless the call asks for another number.
inline constexpr std::size_t practising_devices = 256;
inline constexpr std::size_t typed_names = 12;          ///< In one call of `names`: a full table's.
inline constexpr std::chrono::seconds silence{25};      ///< After which a tab that watches a table is taken to be gone.
inline constexpr std::chrono::hours wait_for_guest{1};  ///< How long a table with a free seat is listed unwatched.

}  // namespace sobremesa::service::limits
