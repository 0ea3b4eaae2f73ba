// The verifier takes true proofs however they are written, and refuses each kind of false one.
#include "verifier/verifier.hpp"

#include <gmock/gmock.h>

#include "support/failure.hpp"

namespace sobremesa::verifier {
namespace {

/// What is wrong with a proof.
std::string fault_of(const std::string& text) {
    return testing::failure_of([&] { check_leaves(check_moves(text), {std::size_t{4} << 20}, 2, [] {}); });
}

TEST(Verifier, NeedsNoLineForAWinInOne) {
    EXPECT_EQ(fault_of("7x6 010101 win\n"), "no failure");
    EXPECT_EQ(fault_of("7x6 33224 loss\n"), "no failure");
    EXPECT_EQ(fault_of("7x6 3322 win\n3322 4\n"), "no failure");
}

TEST(Verifier, TakesOneLineForEveryOrderAndForTheMirrorImage) {
    EXPECT_EQ(fault_of("7x6 3322 win\n2233 4\n"), "no failure");
    EXPECT_EQ(fault_of(" 7x6\t3322 win\r\n\r\n4433  2 \r\n"), "no failure");
}

TEST(Verifier, NamesTheDefenceThatIsMissing) {
    EXPECT_EQ(fault_of("6x4 - loss\n0\n4\n2\n"), "no failure");
    EXPECT_EQ(fault_of("6x4 - loss\n0\n2\n"), "verify.missing moves=1");
    EXPECT_EQ(fault_of("7x6 3322 win\n"), "verify.missing moves=3322");
}

TEST(Verifier, RefusesAWrongMove) {
    EXPECT_EQ(fault_of("7x6 3322 win\n3322 0\n"), "verify.missing moves=332201");
    EXPECT_EQ(fault_of("7x6 414151 win\n414151 1\n"), "verify.missing moves=41415110");
}

TEST(Verifier, RefusesAMoveThatLetsTheRivalWinOrFillTheBoard) {
    EXPECT_EQ(fault_of("7x6 606050 win\n606050 3\n"), "verify.not_won moves=60605030");
    EXPECT_EQ(fault_of("1x3 00 win\n00 0\n"), "verify.not_won moves=000");
    EXPECT_EQ(fault_of("1x3 0 win\n0 0\n"), "verify.not_won moves=000");
}

TEST(Verifier, NamesAFalseLeaf) {
    EXPECT_EQ(fault_of("5x4 - win\n-\n"), "verify.false_leaf moves=-");
    EXPECT_EQ(fault_of("6x4 - draw\n-\n0\n1\n2\n"), "verify.false_leaf moves=-");
    EXPECT_EQ(fault_of("10x7 44553 win\n44553\n"), "verify.false_leaf moves=44553");
    EXPECT_EQ(fault_of("10x7 65546326344468 win\n65546326344468\n"), "no failure");
}

TEST(Verifier, NeedsBothPlayersToHoldADraw) {
    EXPECT_EQ(fault_of("4x4 - draw\n-\n0\n1\n"), "no failure");
    EXPECT_EQ(fault_of("4x4 - draw\n0\n1\n"), "verify.missing moves=-");
    EXPECT_EQ(fault_of("4x4 - draw\n-\n"), "verify.missing moves=0");
}

TEST(Verifier, RefusesWhatIsNoProof) {
    for (const std::string heading : {"", "7x6 -", "7x6 - wins", "11x6 - win", "7x6 7 win", "7x6 0101010 loss"})
        EXPECT_EQ(fault_of(heading), "verify.heading") << heading;
    for (const std::string line : {"33 7", "33 x", "33 -1", "33 3 3", "37", "000000 0", "01010102", "three"})
        EXPECT_EQ(fault_of("7x6 - win\n" + line), "verify.bad_line line=" + line);
    EXPECT_EQ(fault_of("7x6 - win\n3\n"), "verify.losers_turn moves=3");
}

}  // namespace
}  // namespace sobremesa::verifier
