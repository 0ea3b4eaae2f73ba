// The shelf of saved games: its list, and many writers at once.
#include "storage/game_shelf.hpp"

#include <thread>

#include <gmock/gmock.h>

#include "support/data_folder.hpp"

namespace sobremesa::storage {
namespace {

using ::testing::ElementsAre;

TEST(GameShelf, ListsEachGameOnceNewestFirst) {
    const testing::ScratchFolder folder;
    for (const char* name :
         {"done/1", "done/2", "open/3", "done/9", "open/9", "done/10", "open/10", "done/07", "done/x"}) {
        folder.write(std::string(name) + ".json", "");
    }
    const GameShelf shelf(folder.path());
    EXPECT_THAT(shelf.all(), ElementsAre(10, 9, 3, 2, 1));
    EXPECT_THAT(shelf.unfinished(), ElementsAre(3));
}

TEST(GameShelf, ThreadsGetANumberEachAndLoseNoChangeToOneGame) {
    constexpr int writers = 6;
    constexpr int changes = 5;
    const testing::DataFolder folder;
    const GameShelf shelf(folder.path() / "games");
    ShelvedGame shared;
    shelf.save(folder.dir, shared, "start", false);
    {
        std::vector<std::jthread> threads(writers);
        for (char mark = 'A'; std::jthread & thread : threads) {
            thread = std::jthread([&, own_mark = mark++, known = shared]() mutable {
                ShelvedGame own;
                shelf.save(folder.dir, own, {own_mark}, true);
                for (int change = 0; change < changes; ++change) {
                    while (const auto newer = shelf.save(folder.dir, known, known.text + own_mark, false))
                        known = *newer;
                }
            });
        }
    }
    EXPECT_EQ(shelf.finished().size(), writers);
    for (char mark = 'A'; mark < 'A' + writers; ++mark) EXPECT_EQ(std::ranges::count(shelf.get(1).text, mark), changes);
}

}  // namespace
}  // namespace sobremesa::storage
