// Games of Generala in progress: the dice, undo, and two holders of one game.
#include "sessions/generala/session.hpp"

#include <array>
#include <numeric>

#include <gmock/gmock.h>

#include "sessions/generala/adviser.hpp"
#include "sessions/generala/history.hpp"
#include "sessions/lesson_queue.hpp"
#include "support/data_folder.hpp"

namespace sobremesa::sessions {
namespace {

using generala::Dice;
using generala::Row;

TEST(GeneralaSessions, TheDiceAreFair) {
    // Without a folder that can be written, nothing is saved and thousands of games are quick.
    const testing::ScratchFolder folder;
    folder.write("file", "");
    const storage::DataDir nowhere{folder.path() / "file", [](const Message& /*warning*/) {}};
    constexpr int games = 6000;
    std::array<double, generala::face_count> faces{};
    int all_different = 0;
    for (int seed = 0; seed < games; ++seed) {
        GeneralaSession session(nowhere, {}, seed);
        session.roll();
        if (session.choose(Dice{}) != Step::done || session.roll() != Step::done) continue;
        for (const Dice& roll : session.game().current().rolls) {
            for (const int face : roll.faces()) ++faces[face - 1];
            all_different += roll.most_alike() == 1 ? 1 : 0;
        }
    }
    const double expected = std::reduce(faces.begin(), faces.end()) / generala::face_count;
    double chi_square = 0;
    for (const double count : faces) chi_square += (count - expected) * (count - expected) / expected;
    EXPECT_LT(chi_square, 20.5);  // Exceeded once in a thousand with five degrees of freedom.
    EXPECT_NEAR(all_different / (2.0 * games), 720 / 7776.0, 0.01);
}

TEST(GeneralaSessions, ARerollGivesTheDiceOfAKeepAndARoll) {
    const testing::DataFolder folder;
    GeneralaSession at_once(folder.dir, {}, 1);
    GeneralaSession by_steps(folder.dir, {}, 1);
    at_once.roll();
    by_steps.roll();
    EXPECT_EQ(at_once.reroll(at_once.game().thrown().dice), Step::refused);
    Dice kept;
    kept.add(at_once.game().thrown().dice.faces().front());
    EXPECT_EQ(at_once.reroll(kept), Step::done);
    by_steps.choose(kept);
    by_steps.roll();
    EXPECT_EQ(GeneralaHistory(folder.dir).entry(at_once.id()).record.game, by_steps.game());
}

TEST(GeneralaSessions, AGameThatGoesOnAfterItsEndLosesItsReview) {
    const testing::DataFolder folder;
    const Path games = generala_folder(folder.dir);
    GeneralaSession session(folder.dir, {}, 1);
    session.roll();
    session.resign();
    record_lessons(folder.dir, games, session.id(), {{.decision = 0}});
    ASSERT_EQ(read_notebook(folder.dir, games).lessons.size(), 1);
    EXPECT_EQ(session.undo(), Step::done);
    EXPECT_TRUE(read_notebook(folder.dir, games).lessons.empty());
}

TEST(GeneralaSessions, NeitherUndoNorQuittingBuysANewRoll) {
    const testing::DataFolder folder;
    GeneralaSession session(folder.dir, {}, 1);
    session.roll();
    session.choose(Dice{});
    GeneralaSession resumed(folder.dir, GeneralaHistory(folder.dir).saved(session.id()));
    session.roll();
    const generala::Game rolled = session.game();
    EXPECT_EQ(session.undo(), Step::done);
    EXPECT_EQ(session.undo(), Step::refused);
    session.choose(Dice{});
    EXPECT_EQ(resumed.roll(), Step::done);
    EXPECT_EQ(resumed.game(), rolled);
    EXPECT_EQ(session.roll(), Step::overtaken);
    EXPECT_EQ(session.game(), rolled);
}

TEST(GeneralaSessions, UndoSkipsTheComputersTurnAndRewritesTheSheet) {
    GeneralaAdviser adviser(1, {}, {});
    const testing::DataFolder folder;
    GeneralaSession session(folder.dir, {.seats = {{"Ana"}, {"", 2}}}, 1);
    const std::string blank = folder.read("jugadas.csv");
    session.roll();
    const generala::Game first_roll = session.game();
    session.choose(Row::sixes);
    while (!session.waits_for_person()) {
        session.game().phase() == generala::Phase::roll ? session.roll()
                                                        : session.choose(session.computer_choice(adviser));
    }
    EXPECT_EQ(folder.read("jugadas.csv"), storage::to_csv(session.game().sheet()));
    EXPECT_EQ(session.game().turns().size(), 2);
    EXPECT_EQ(session.undo(), Step::done);
    EXPECT_EQ(session.game(), first_roll);
    EXPECT_EQ(folder.read("jugadas.csv"), blank);
    EXPECT_TRUE(folder.warnings.empty());
}

TEST(GeneralaSessions, TablesOfOneServerBackUpOnlyFinishedSheets) {
    testing::DataFolder folder;
    folder.dir.sheet_in_play = std::make_shared<storage::SheetInPlay>();
    GeneralaSession first(folder.dir, {.real_dice = true}, 1);
    GeneralaSession second(folder.dir, {.real_dice = true}, 2);
    first.write(Row::full, 30);
    second.write(Row::poker, 40);
    first.write(Row::generala, 80);
    EXPECT_TRUE(folder.warnings.empty());
    second.write(Row::poker, 45);
    EXPECT_THAT(folder.warnings, ::testing::ElementsAre(::testing::StartsWith("file.backed_up")));
}

TEST(GeneralaSessions, AnAdviserStopsSolvingWhenNobodyWaits) {
    const std::stop_source nobody;
    std::stop_source(nobody).request_stop();
    GeneralaAdviser adviser(1, {}, [](const Message& /*warning*/) {});
    EXPECT_EQ(testing::failure_of([&] { std::ignore = adviser.table({true, true}, nobody.get_token()); }),
              "search.stopped");
}

TEST(GeneralaSessions, OnlyRealDiceCanBeTyped) {
    const testing::DataFolder folder;
    GeneralaSession session(folder.dir, {}, 1);
    EXPECT_EQ(session.note_roll(*generala::parse_dice("66666")), Step::refused);
    EXPECT_EQ(session.write(Row::generala, 50), Step::refused);
}

}  // namespace
}  // namespace sobremesa::sessions
