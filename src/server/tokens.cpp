// Making tokens, and the keys' files.
#include "server/tokens.hpp"

#include <fmt/format.h>

#include "base/random.hpp"
#include "base/text.hpp"

namespace sobremesa::server {
namespace {

/// The key in the file with this name, which gets a fresh one if it holds none.
std::string stored_key(const storage::DataDir& dir, const char* name) {
    const Path file = dir.hidden() / name;
    std::string key = fresh_token();
    dir.attempt([&] {
        const storage::WriteAccess access(dir);
        const std::string stored(trim(read_file(file, storage::max_file_bytes).value_or("")));
        if (is_token(stored)) {
            key = stored;
        } else {
            write_secret(file, key + '\n');
        }
    });
    return key;
}

}  // namespace

std::string fresh_token() { return fmt::format("{:016x}{:016x}", fresh_seed(), fresh_seed()); }

bool is_token(std::string_view text) {
    return text.size() == 32 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Keys stored_keys(const storage::DataDir& dir) { return {stored_key(dir, "web-host-key"), stored_key(dir, "web-key")}; }

void write_secret(const Path& file, std::string_view text) {
    remove_file(file);  // Or the secret would take its permissions, or go where it links to.
    write_file(file, text, Readers::owner);
}

}  // namespace sobremesa::server
