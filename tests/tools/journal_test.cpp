// The book generator's journal: it goes on where it stopped, and spoils no other file.
#include "book/journal.hpp"

#include <stdexcept>

#include <gtest/gtest.h>

#include "support/scratch_folder.hpp"

namespace sobremesa::connect4 {
namespace {

TEST(BookJournal, MergesTheProofsOfTwoRunsAndDropsALineThatWasCutShort) {
    const testing::ScratchFolder folder;
    const Path file = folder.path() / "journal";
    const Position position(Book::board_size, Moves{3});
    Journal(file).add({position.mover(), position.rival(), {.lower = -1}, 100});
    folder.write("journal", folder.read("journal") + "4432678895745 2 -");
    Journal(file).add({position.mover(), position.rival(), {.upper = -1}, 20});

    const Journal journal(file);
    EXPECT_EQ(journal.find(position).nodes, 120U);
    const std::string bytes = journal.make_book(1000);
    EXPECT_EQ(Book(bytes).size(), 1U);
    EXPECT_EQ(Book(bytes).find(position), (Bounds{-1, -1}));
}

TEST(BookJournal, RefusesAnyOtherFileAndLeavesItAsItWas) {
    const testing::ScratchFolder folder;
    const std::string book = Book::encode({{.key = 10, .discs = 10, .score = {1, 1}}});
    for (const std::string& bytes : {book, std::string("notes"), std::string("1 2 3 4\n5 1 0 0 9\n5 1")}) {
        folder.write("other", bytes);
        EXPECT_THROW(Journal(folder.path() / "other"), std::runtime_error);
        EXPECT_EQ(folder.read("other"), bytes);
    }
}

}  // namespace
}  // namespace sobremesa::connect4
