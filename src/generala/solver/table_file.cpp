// The one reader and the one writer of the table's file.
#include "generala/solver/table_file.hpp"

#include <system_error>

#include "base/checksum.hpp"

namespace sobremesa::generala {
namespace {

/// Raise it whenever the layers' values or layout change.
constexpr int table_version = 1;
constexpr std::size_t seal_size = 4;

/// The checksum of `bytes`, as the file holds it.
std::string seal_of(std::string_view bytes) {
    std::string seal;
    for (std::uint32_t sum = checksum(bytes); seal.size() < seal_size; sum /= 256) seal += static_cast<char>(sum % 256);
    return seal;
}

/// Whether the bytes end in the checksum of the rest.
bool is_sealed(std::string_view bytes) { return bytes.ends_with(seal_of(bytes.substr(0, bytes.size() - seal_size))); }

}  // namespace

std::string table_file_name(Rules rules) {
    return std::string("generala") + (rules.doble ? "-doble" : "") + (rules.ace_straight ? "-ace" : "") + "-v" +
           std::to_string(table_version) + ".table";
}

std::string table_header(Rules rules) { return "sobremesa " + table_file_name(rules) + "\n"; }

void seal_table(std::string& bytes) { bytes += seal_of(bytes); }

std::optional<std::string> load_table(const Path& folder, Rules rules, std::size_t layer_bytes, const Warn& warn) {
    const Path file = folder / table_file_name(rules);
    const std::string header = table_header(rules);
    const std::size_t size = header.size() + layer_bytes + seal_size;
    try {
        std::optional<std::string> bytes = read_file(file, size);
        if (!bytes || (bytes->size() == size && bytes->starts_with(header) && is_sealed(*bytes))) return bytes;
    } catch (const Failure&) {
        std::error_code error;
        if (!std::filesystem::exists(file, error)) return std::nullopt;  // A folder that we may not enter.
    }
    if (warn) warn({"cache.damaged", {{"file", file.string()}}});
    return std::nullopt;
}

void save_table(const Path& folder, Rules rules, std::string_view bytes, const Warn& warn) {
    const Path file = folder / table_file_name(rules);
    try {
        make_folder(folder);
        std::error_code error;
        // write_file follows links, and what a stray link points to is not ours to replace.
        if (std::filesystem::is_symlink(file, error)) remove_file(file);
        write_file(file, bytes);
    } catch (const Failure& failure) {
        if (warn) warn({"cache.unwritable", {{"cause", failure.message()}}});
    }
}

}  // namespace sobremesa::generala
