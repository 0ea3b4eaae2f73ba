// A zip is each file behind a local header, then a directory with an entry for each, then a record that ends it.
#include "worker/zip.hpp"

#include <algorithm>
#include <cstdint>

#include "base/checksum.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "storage/console_name.hpp"
#include "storage/deflate.hpp"

namespace sobremesa::worker {
namespace {

constexpr std::string_view local_mark = "PK\3\4";
constexpr std::string_view entry_mark = "PK\1\2";
constexpr std::string_view end_mark = "PK\5\6";
constexpr std::size_t local_bytes = 30;
constexpr std::size_t entry_bytes = 46;
constexpr std::uint32_t zip_version = 20;
constexpr std::uint32_t made_on_unix = 3 << 8;
constexpr std::uint32_t encrypted_flag = 1;
constexpr std::uint32_t utf8_flag = 1 << 11;
constexpr std::uint32_t stored_method = 0;
constexpr std::uint32_t deflated_method = 8;
constexpr std::uint32_t plain_file_mode = 0100644;

/// A number in `width` bytes, the lowest first.
std::string little_endian(std::uint64_t number, std::size_t width) {
    std::string bytes;
    for (; bytes.size() < width; number /= 256) bytes += static_cast<char>(number % 256);
    return bytes;
}

/// The `count` bytes at `offset`, which only a damaged zip lacks.
std::string_view part_of(std::string_view zip, std::uint64_t offset, std::uint64_t count) {
    if (offset + count > zip.size()) throw Failure("archive.damaged", {});
    return zip.substr(offset, count);
}

/// The number in `width` bytes at `offset`.
std::uint64_t number_at(std::string_view zip, std::uint64_t offset, std::size_t width) {
    const std::string_view bytes = part_of(zip, offset, width);
    std::uint64_t number = 0;
    while (width > 0) number = 256 * number + static_cast<unsigned char>(bytes[--width]);
    return number;
}

/// Throws unless an archive may have this many files and bytes.
void require_within_limits(std::uint64_t files, std::uint64_t bytes) {
    if (files <= max_archive_files && bytes <= max_archive_bytes) return;
    throw Failure("archive.too_big", {{"megabytes", max_archive_bytes >> 20}, {"files", max_archive_files}});
}

/// An entry's name as a path inside the folder. Windows writes names in its console's code page, or with backslashes.
std::string inner_path(std::string_view stored_name) {
    constexpr std::size_t longest_name = 255;
    constexpr std::size_t deepest = 16;
    const std::string name =
        code_points(stored_name) ? std::string(stored_name) : storage::repair_console_name(stored_name);
    const std::vector<std::string_view> parts = split(name, "/\\");
    const bool is_absolute = name.find_first_of("/\\") == 0 || (name.size() > 1 && name[1] == ':');
    if (is_absolute || std::ranges::count(parts, "..") > 0) throw Failure("archive.outside", {{"name", name}});
    if (parts.size() > deepest) throw Failure("archive.damaged", {});
    std::string path;
    for (const std::string_view part : parts) {
        if (part.size() > longest_name || part.find('\0') != std::string_view::npos)
            throw Failure("archive.damaged", {});
        if (part != ".") path.append(path.empty() ? "" : "/").append(part);
    }
    return path;
}

/// The content of the file that a directory's `entry` describes.
std::string content_of(std::string_view zip, std::string_view entry) {
    const std::uint64_t method = number_at(entry, 10, 2);
    if ((number_at(entry, 8, 2) & encrypted_flag) != 0 || (method != stored_method && method != deflated_method)) {
        throw Failure("archive.unsupported", {});
    }
    const std::uint64_t offset = number_at(entry, 42, 4);
    const std::string_view local = part_of(zip, offset, local_bytes);
    const std::string_view packed =
        part_of(zip, offset + local_bytes + number_at(local, 26, 2) + number_at(local, 28, 2), number_at(entry, 20, 4));
    const std::size_t size = number_at(entry, 24, 4);
    auto content = method == stored_method ? std::optional(std::string(packed)) : storage::inflated(packed, size);
    // No checksum covers the name, but it is there twice.
    const bool is_same_file =
        local.starts_with(local_mark) && part_of(zip, offset + local_bytes, number_at(local, 26, 2)) ==
                                             entry.substr(entry_bytes, number_at(entry, 28, 2));
    if (!is_same_file || !content || content->size() != size || checksum(*content) != number_at(entry, 16, 4)) {
        throw Failure("archive.damaged", {});
    }
    return std::move(*content);
}

}  // namespace

std::string to_zip(const Archive& files, const std::tm& date) {
    const int time = date.tm_hour << 11 | date.tm_min << 5 | date.tm_sec / 2;
    const int day = std::max(date.tm_year - 80, 0) << 9 | (date.tm_mon + 1) << 5 | date.tm_mday;
    std::string zip;
    std::string directory;
    std::uint64_t unpacked = 0;
    for (const auto& [name, content] : files) {
        require_within_limits(files.size(), unpacked += content.size());
        const std::string packed = storage::deflated(content);
        const std::string shared = little_endian(zip_version, 2) + little_endian(utf8_flag, 2) +
                                   little_endian(deflated_method, 2) + little_endian(time, 2) + little_endian(day, 2) +
                                   little_endian(checksum(content), 4) + little_endian(packed.size(), 4) +
                                   little_endian(content.size(), 4) + little_endian(name.size(), 4);
        directory.append(entry_mark).append(little_endian(made_on_unix | zip_version, 2)).append(shared);
        directory.append(8, '\0').append(little_endian(plain_file_mode, 2));
        directory.append(little_endian(zip.size(), 4)).append(name);
        zip.append(local_mark).append(shared).append(name).append(packed);
    }
    const std::string count = little_endian(files.size(), 2);
    const std::string place = little_endian(directory.size(), 4) + little_endian(zip.size(), 4);
    zip.append(directory).append(end_mark).append(4, '\0').append(count).append(count).append(place).append(2, '\0');
    return zip;
}

Archive from_zip(std::string_view zip) {
    constexpr std::uint64_t link_kind = 0xa;  // The top four bits of a Unix mode.
    require_within_limits(0, zip.size());
    if (!zip.starts_with("PK")) throw Failure("archive.not_zip", {});
    const std::size_t end = zip.rfind(end_mark);
    if (end == std::string_view::npos) throw Failure("archive.damaged", {});
    const std::uint64_t count = number_at(zip, end + 10, 2);
    std::string_view directory = part_of(zip, number_at(zip, end + 16, 4), number_at(zip, end + 12, 4));
    Archive files;
    std::uint64_t packed = 0;
    std::uint64_t unpacked = 0;
    for (std::uint64_t index = 0; index < count; ++index) {
        if (!directory.starts_with(entry_mark)) throw Failure("archive.damaged", {});
        const std::string_view name = part_of(directory, entry_bytes, number_at(directory, 28, 2));
        const std::uint64_t notes = number_at(directory, 30, 2) + number_at(directory, 32, 2);
        const std::string_view entry = part_of(directory, 0, entry_bytes + name.size() + notes);
        directory.remove_prefix(entry.size());
        packed += number_at(entry, 20, 4);
        unpacked += number_at(entry, 24, 4);
        require_within_limits(count, std::max(packed, unpacked));
        const std::string path = inner_path(name);
        if (number_at(entry, 40, 2) >> 12 == link_kind) throw Failure("archive.outside", {{"name", path}});
        if (path.empty() || name.ends_with('/') || name.ends_with('\\')) continue;
        if (!files.emplace(path, content_of(zip, entry)).second) throw Failure("archive.damaged", {});
    }
    if (!directory.empty()) throw Failure("archive.damaged", {});
    return files;
}

}  // namespace sobremesa::worker
