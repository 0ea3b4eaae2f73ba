// Compression as zip has it: DEFLATE, with no header.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sobremesa::storage {

/// The bytes, compressed.
[[nodiscard]] std::string deflated(std::string_view bytes);

/// What compressed bytes hold; nothing if they are damaged, or hold more than `limit` bytes.
[[nodiscard]] std::optional<std::string> inflated(std::string_view bytes, std::size_t limit);

/// The bytes as a gzip file.
[[nodiscard]] std::string gzipped(std::string_view bytes);

/// What `inflated` does, for the bytes of such a file.
[[nodiscard]] std::optional<std::string> gunzipped(std::string_view bytes, std::size_t limit);

}  // namespace sobremesa::storage
