// The file in which a table is cached:
//
//     "sobremesa generala-G-60-v3.table\n"    its own name, which gives its rules and the version of this format
//     the packed layers                       from the end of the game to its start
//     CRC-32 of all the above                 four bytes, low byte first
//
// It takes no lock. Copies of the program that start together each compute the table and show their own progress,
// and each replaces the file in one step with the same bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/files.hpp"
#include "base/message.hpp"
#include "generala/rules/scoring.hpp"

namespace sobremesa::generala {

/// How much the tables of one folder may take.
inline constexpr std::uintmax_t cache_limit = 500'000'000;

/// The name of the file for these rules, such as "generala-G-60_served-10-v3.table".
[[nodiscard]] std::string table_file_name(Rules rules);

/// The bytes that come before the layers.
[[nodiscard]] std::string table_header(Rules rules);

/// The size of a whole file with `layer_bytes` of layers.
[[nodiscard]] std::size_t table_file_size(Rules rules, std::size_t layer_bytes);

/// Completes a header and its layers with their checksum.
void seal_table(std::string& bytes);

/// The whole file in `folder`, if it is sound and has `layer_bytes` of layers. Warns `cache.damaged` if something
/// else is in its place.
[[nodiscard]] std::optional<std::string> load_table(const Path& folder, Rules rules, std::size_t layer_bytes,
                                                    const Warn& warn);

/// Puts sealed bytes in `folder`, and deletes the oldest tables of other house rules if they pass `limit` together.
/// Warns `cache.unwritable` if it cannot.
void save_table(const Path& folder, Rules rules, std::string_view bytes, const Warn& warn,
                std::uintmax_t limit = cache_limit);

}  // namespace sobremesa::generala
