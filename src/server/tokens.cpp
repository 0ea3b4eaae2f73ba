// Making tokens, and the key's file.
#include "server/tokens.hpp"

#include <fmt/format.h>

#include "base/random.hpp"
#include "base/text.hpp"

namespace sobremesa::server {

std::string fresh_token() { return fmt::format("{:016x}{:016x}", fresh_seed(), fresh_seed()); }

bool is_token(std::string_view text) {
    return text.size() == 32 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string stored_key(const storage::DataDir& dir) {
    const storage::WriteAccess access(dir);
    const Path file = dir.hidden() / "web-key";
    std::string key;
    try {
        key = trim(read_file(file, storage::max_file_bytes).value_or(""));
    } catch (const Failure& failure) {
        // In a shared folder it may be another user's. Then this run has a key of its own.
        if (failure.message().key != "file.unreadable") throw;
        dir.warn(failure.message());
        return fresh_token();
    }
    if (is_token(key)) return key;
    key = fresh_token();
    remove_file(file);  // Or the key would take its permissions.
    write_file(file, key + '\n', Readers::owner);
    return key;
}

}  // namespace sobremesa::server
