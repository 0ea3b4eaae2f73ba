// Whole-file operations and the lock.
#include "base/files.hpp"

#include <thread>

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "base/checksum.hpp"
#include "support/failure.hpp"
#include "support/scratch_folder.hpp"

namespace sobremesa {
namespace {

using testing::failure_of;
using testing::ScratchFolder;

TEST(Files, ReplacingKeepsTheLinkAndThePermissionsAndLeavesNoDraft) {
    const ScratchFolder folder;
    folder.write("real", "old");
    std::filesystem::permissions(folder.path() / "real", std::filesystem::perms{0640});
    std::filesystem::create_symlink("real", folder.path() / "link");
    write_file(folder.path() / "link", "new");
    EXPECT_EQ(folder.read("real"), "new");
    folder.write("other", "newer");
    move_file(folder.path() / "other", folder.path() / "link");
    EXPECT_EQ(folder.read("real"), "newer");
    EXPECT_EQ(std::filesystem::status(folder.path() / "real").permissions(), std::filesystem::perms{0640});
    EXPECT_THAT(list_folder(folder.path()), ::testing::ElementsAre("link", "real"));
}

TEST(Files, RefusesWhatIsNotASmallOrdinaryFile) {
    const ScratchFolder folder;
    folder.write("big", std::string(2049, 'x'));
    ASSERT_EQ(::mkfifo((folder.path() / "pipe").c_str(), 0600), 0);
    EXPECT_EQ(read_file(folder.path() / "none", 10), std::nullopt);
    EXPECT_EQ(failure_of([&] { std::ignore = read_file(folder.path() / "big", 2048); }), "file.too_big limit=2");
    EXPECT_EQ(failure_of([&] { std::ignore = read_file(folder.path() / "pipe", 10); }), "file.not_regular");
    EXPECT_EQ(failure_of([&] { write_file(folder.path() / "big" / "x", ""); }),
              "file.unwritable cause=cause.not_folder");
}

TEST(Files, TheLockLetsOneWriterInAtATime) {
    const ScratchFolder folder;
    folder.write("count", "");
    {
        std::vector<std::jthread> writers(8);
        for (std::jthread& writer : writers) {
            writer = std::jthread([&] {
                const FileLock lock(folder.path() / "lock");
                folder.write("count", folder.read("count") + 'x');
            });
        }
    }
    EXPECT_EQ(folder.read("count"), "xxxxxxxx");
}

TEST(Checksum, IsTheStandardCrc32) { EXPECT_EQ(checksum("123456789"), 0xcbf43926); }

}  // namespace
}  // namespace sobremesa
