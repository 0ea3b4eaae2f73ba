// The locks and the backups of a data directory.
#include "storage/data_dir.hpp"

#include <fmt/format.h>

#include "base/checksum.hpp"

namespace sobremesa::storage {
namespace {

constexpr std::uint32_t part_locks = 64;

/// Creates the directory if it is missing, and says so: its name may have been mistyped.
void create_root(const DataDir& dir) {
    if (is_there(dir.root)) return;
    make_folder(dir.root);
    dir.remark({"data_dir.new", {{"folder", std::filesystem::absolute(dir.root).lexically_normal().string()}}});
}

/// Takes one of the directory's locks, and says so if that takes long.
FileLock take_lock(const DataDir& dir, const Path& name) {
    const Path file = dir.hidden() / name;
    if (!is_there(file)) {
        create_root(dir);
        make_folder(file.parent_path());
    }
    return FileLock(file, [&] { dir.remark({"file.waiting", {{"file", file.string()}}}); });
}

}  // namespace

void DataDir::require_writable() const {
    create_root(*this);
    sobremesa::require_writable(root);
    sobremesa::require_writable(hidden());
}

bool DataDir::back_up(const Path& file, std::string_view bytes) const {
    const Path folder = hidden() / "backups";
    make_folder(folder);
    // The name comes from the content, so the same content is kept once, and never over a different one.
    for (std::uint32_t tag = checksum(bytes);; ++tag) {
        const Path copy = folder / fmt::format("{}-{:08x}{}", file.stem().string(), tag, file.extension().string());
        const auto old = read_file(copy, max_file_bytes);
        if (old && *old != bytes) continue;
        write_file(copy, bytes);
        remark({"file.backed_up", {{"file", file.filename().string()}, {"copy", copy.string()}}});
        return !old;
    }
}

bool DataDir::attempt(const std::function<void()>& step) const {
    try {
        step();
        return true;
    } catch (const Failure& failure) {
        warn(failure.message());
        return false;
    }
}

WriteAccess::WriteAccess(const DataDir& dir) : lock_(take_lock(dir, "lock")) {}

PartAccess::PartAccess(const DataDir& dir, std::string_view name)
    : lock_(take_lock(dir, Path("locks") / std::to_string(checksum(name) % part_locks))) {}

}  // namespace sobremesa::storage
