// JSON, read within limits and written on one line.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

namespace sobremesa::storage {

using Json = nlohmann::ordered_json;

/// The JSON in `text`. It is `is_discarded()` if the text is not JSON, is nested more than 16 deep, or has more
/// than 64 fields in an object or a million values.
[[nodiscard]] Json parse_json(std::string_view text);

/// The JSON on one line.
[[nodiscard]] std::string to_line(const Json& json);

}  // namespace sobremesa::storage
