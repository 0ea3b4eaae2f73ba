// What the JSON files under `.sobremesa` have in common: a version, and one way to report damage.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <string_view>

#include "base/file_failure.hpp"
#include "base/files.hpp"
#include "storage/json.hpp"

namespace sobremesa::storage {

/// A file whose content makes no sense, and which may therefore be made anew.
struct DamagedFile : FileFailure {
    /// The failure that names `file`.
    explicit DamagedFile(const Path& file);
};

/// The text of a file that holds `fields` in that version of its format. A file takes the earliest version that can
/// hold it, so that an earlier release opens all that it can, and refuses the rest by name.
[[nodiscard]] std::string to_stored_json(const Json& fields, unsigned version = 1);

/// Hands the fields in a file's text to `read`, which returns whether they make sense. Throws a Failure that names the
/// file if it is of a version past the `newest`, and a DamagedFile if it is not JSON, is short of a field, or is
/// refused by `read`.
void read_stored_json(const Path& file, std::string_view text, const std::function<bool(const Json&)>& read,
                      unsigned newest = 1);

/// A stored number from 0 to `highest`, for `read` to call. Any other value makes the file damaged, whereas the
/// library would cut it until it fits.
[[nodiscard]] std::uint64_t natural_up_to(std::uint64_t highest, const Json& value);

/// The same, up to the highest `Number`.
template <class Number = int>
[[nodiscard]] Number natural(const Json& value) {
    return static_cast<Number>(natural_up_to(std::numeric_limits<Number>::max(), value));
}

}  // namespace sobremesa::storage
