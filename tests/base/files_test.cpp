// Whole-file operations and the lock.
#include "base/files.hpp"

#include <fstream>
#include <thread>

#include <gmock/gmock.h>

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
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, RefusesWhatIsNotASmallOrdinaryFile) {
    const ScratchFolder folder;
    folder.write("big", std::string(2049, 'x'));
    make_folder(folder.path() / "a/b");
    EXPECT_EQ(read_file(folder.path() / "none", 10), std::nullopt);
    EXPECT_EQ(failure_of([&] { std::ignore = read_file(folder.path() / "big", 2048); }), "file.too_big limit=2");
    EXPECT_EQ(failure_of([&] { std::ignore = read_file(folder.path() / "a/b", 10); }), "file.not_regular");
    EXPECT_EQ(failure_of([&] { write_file(folder.path() / "a/b", ""); }), "file.unwritable cause=cause.is_folder");
    EXPECT_EQ(failure_of([&] { make_folder(folder.path() / "big/x"); }), "file.unwritable cause=cause.not_folder");
}

TEST(Files, APipeIsRefusedWithoutWaitingForAWriter) {
    const ScratchFolder folder;
    folder.make_pipe("pipe");
    EXPECT_EQ(failure_of([&] { std::ignore = read_file(folder.path() / "pipe", 10); }), "file.not_regular");
}

TEST(Files, NamesAndBytesStayAsTheyAre) {
    const ScratchFolder folder;
    const std::string bytes("a\nb\r\n\x1a\0\xff", 8);
    folder.write("Año/李 ñ🎲.txt", bytes);
    EXPECT_EQ(folder.read("Año/李 ñ🎲.txt"), bytes);
    EXPECT_THAT(list_folder(folder.path() / "Año"), ::testing::ElementsAre("李 ñ🎲.txt"));
}

TEST(Files, AnAbandonedDraftIsDeletedAndALivingOneIsNot) {
    for (const bool is_listed : {false, true}) {
        const ScratchFolder folder;
        for (const char* name : {".sobremesa-dead.tmp", ".sobremesa-live.tmp", "mine.tmp"}) {
            std::ofstream(folder.path() / name) << "half";
        }
        const FileLock writer(folder.path() / ".sobremesa-live.tmp");
        if (is_listed) {
            EXPECT_THAT(list_folder(folder.path()), ::testing::ElementsAre(".sobremesa-live.tmp", "mine.tmp"));
        } else {
            folder.write("other", "");
        }
        EXPECT_FALSE(is_there(folder.path() / ".sobremesa-dead.tmp"));
        EXPECT_EQ(folder.read(".sobremesa-live.tmp") + folder.read("mine.tmp"), "halfhalf");
    }
}

TEST(Files, ThreadsThatListAFolderSpoilNoWriteInIt) {
    const ScratchFolder folder;
    const std::jthread lister([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) std::ignore = list_folder(folder.path());
    });
    for (int round = 0; round < 100; ++round) {
        folder.write("count", std::to_string(round));
        ASSERT_EQ(folder.read("count"), std::to_string(round));
    }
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

TEST(Files, TheLockIsWaitedForWhileItsQueueMoves) {
    using namespace std::chrono_literals;
    const ScratchFolder folder;
    std::vector<std::string> outcomes(11);
    {
        std::vector<std::jthread> queue;
        queue.reserve(outcomes.size());
        for (std::string& outcome : outcomes) {
            queue.emplace_back([&] {
                outcome = failure_of([&] {
                    const FileLock lock(folder.path() / "lock");
                    std::this_thread::sleep_for(450ms);
                });
            });
        }
    }
    EXPECT_THAT(outcomes, ::testing::Each("no failure"));
}

TEST(Checksum, IsTheStandardCrc32) { EXPECT_EQ(checksum("123456789"), 0xcbf43926); }

}  // namespace
}  // namespace sobremesa
