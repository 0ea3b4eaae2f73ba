// The generator is the published one, so a seed means the same everywhere.
#include "base/random.hpp"

#include <gtest/gtest.h>

namespace sobremesa {
namespace {

TEST(Random, IsSplitMix64) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdaf);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4);
}

TEST(Random, ABranchDependsOnItsLabelAlone) {
    const Random random(7);
    EXPECT_EQ(random.branch(1).next(), random.branch(1).next());
    EXPECT_NE(random.branch(1).next(), random.branch(2).next());
    EXPECT_NE(random.branch(1).branch(2).next(), random.branch(2).branch(1).next());
}

}  // namespace
}  // namespace sobremesa
