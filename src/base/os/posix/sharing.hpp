// A folder that a group may write in is shared: what one member makes there, the others can change too.
#pragma once

#include <filesystem>

#include <sys/stat.h>

namespace sobremesa::os {

using FileStatus = struct stat;

/// The folder that holds `name`.
[[nodiscard]] std::filesystem::path folder_of(const std::filesystem::path& name);

/// Whether `name` lies in a shared folder. One like /tmp, where each may change only their own, is not.
[[nodiscard]] bool is_in_shared_folder(const std::filesystem::path& name);

/// Gives a new file or folder the group and the permissions of the folder that it is in, if that one is shared.
void share_like_its_folder(int descriptor, const std::filesystem::path& name);

}  // namespace sobremesa::os
