// The one reader and the one writer of the table's file.
#include "generala/solver/table_file.hpp"

#include <algorithm>
#include <system_error>
#include <tuple>
#include <vector>

#include "base/checksum.hpp"
#include "generala/rules/rule_text.hpp"

namespace sobremesa::generala {
namespace {

/// Raise it whenever the layers' values or layout change.
constexpr int table_version = 3;
constexpr std::size_t seal_size = 4;

/// Whether the bytes end in the checksum of the rest.
bool is_sealed(std::string_view bytes) { return bytes.ends_with(seal_of(bytes.substr(0, bytes.size() - seal_size))); }

/// Deletes the oldest tables of the folder until they fit in `limit`. It spares `newest` and the brief's own.
void evict_tables(const Path& folder, const std::string& newest, std::uintmax_t limit) {
    std::vector<std::tuple<std::filesystem::file_time_type, std::uintmax_t, std::string>> tables;
    std::uintmax_t total = 0;
    for (const std::string& name : list_folder(folder)) {
        std::error_code error;  // Another copy of the program may have just deleted the file.
        const std::uintmax_t size = std::filesystem::file_size(folder / name, error);
        if (error || !name.starts_with("generala") || !name.ends_with(".table")) continue;
        total += size;
        if (name == newest || name == table_file_name({})) continue;
        tables.emplace_back(std::filesystem::last_write_time(folder / name, error), size, name);
    }
    std::ranges::sort(tables);
    for (const auto& [written, size, name] : tables) {
        std::error_code error;  // A table that stays is no harm to the new one.
        if (total > limit && std::filesystem::remove(folder / name, error)) total -= size;
    }
}

}  // namespace

std::string table_file_name(Rules rules) {
    std::string name = rules == Rules() ? "" : "-" + to_string(rules);
    std::ranges::replace(name, ',', '_');
    std::ranges::replace(name, '=', '-');
    return "generala" + name + "-v" + std::to_string(table_version) + ".table";
}

std::string table_header(Rules rules) { return "sobremesa " + table_file_name(rules) + "\n"; }

std::size_t table_file_size(Rules rules, std::size_t layer_bytes) {
    return table_header(rules).size() + layer_bytes + seal_size;
}

void seal_table(std::string& bytes) { bytes += seal_of(bytes); }

std::optional<std::string> load_table(const Path& folder, Rules rules, std::size_t layer_bytes, const Warn& warn) {
    const Path file = folder / table_file_name(rules);
    const std::string header = table_header(rules);
    const std::size_t size = table_file_size(rules, layer_bytes);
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

void save_table(const Path& folder, Rules rules, std::string_view bytes, const Warn& warn, std::uintmax_t limit) {
    const Path file = folder / table_file_name(rules);
    try {
        make_folder(folder);
        std::error_code error;
        // write_file follows links, and what a stray link points to is not ours to replace.
        if (std::filesystem::is_symlink(file, error)) remove_file(file);
        write_file(file, bytes);
        evict_tables(folder, table_file_name(rules), limit);
    } catch (const Failure& failure) {
        if (warn) warn({"cache.unwritable", {{"cause", failure.message()}}});
    }
}

}  // namespace sobremesa::generala
