// The solver's tables: a hit is never a guess.
#include <atomic>
#include <thread>
#include <vector>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "connect4/solver/recent_proofs.hpp"
#include "connect4/solver/transposition_table.hpp"

namespace sobremesa::connect4 {
namespace {

/// The longest keys of each width.
template <class Bits>
class TableOf : public ::testing::Test {
public:
    static constexpr int length = sizeof(Bits) == 8 ? 64 : 110;
    static constexpr std::size_t page_bytes = 8192;

    /// The `index`th of some random keys.
    static Outline<Bits> key(int index) {
        Random random(static_cast<std::uint64_t>(index));
        const auto cells = [&] {
            const Cells high = random.next();
            return static_cast<Bits>(((high << 64) | random.next()) >> (128 - length));
        };
        return {cells(), cells(), 1 + random.below(100)};
    }
    /// What the tests store for that key.
    static Bounds bounds(int index) { return {index % 23 - 25, index % 19}; }
    /// Whether a table's answer says anything.
    static bool is_hit(Bounds answer) { return answer != Bounds{}; }
};

using Widths = ::testing::Types<std::uint64_t, Cells>;
TYPED_TEST_SUITE(TableOf, Widths);

TYPED_TEST(TableOf, TellsApartKeysThatDifferInAnyOneBit) {
    Bucket<TypeParam> bucket{};
    const Outline<TypeParam> stored = this->key(1);
    const auto [mover, rival, empties] = stored;
    bucket.write(stored, {-3, 5}, 1);
    EXPECT_EQ(bucket.read(stored), (Bounds{-3, 5}));
    EXPECT_FALSE(this->is_hit(bucket.read({mover, rival, empties + 1})));
    for (int bit = 0; bit < this->length; ++bit) {
        EXPECT_FALSE(this->is_hit(bucket.read({mover ^ (TypeParam{1} << bit), rival, empties}))) << bit;
        EXPECT_FALSE(this->is_hit(bucket.read({mover, rival ^ (TypeParam{1} << bit), empties}))) << bit;
    }
}

TYPED_TEST(TableOf, MergesProofsAndKeepsTheDearest) {
    Bucket<TypeParam> bucket{};
    bucket.write(this->key(0), {.lower = -2}, max_effort);
    bucket.write(this->key(0), {.upper = 4}, 1);
    for (int index = 1; index < 20; ++index) bucket.write(this->key(index), this->bounds(index), 2);
    EXPECT_EQ(bucket.read(this->key(0)), (Bounds{-2, 4}));
    EXPECT_EQ(bucket.read(this->key(19)), this->bounds(19));
}

TYPED_TEST(TableOf, KeepsItsEntriesAsItGrowsToItsLimit) {
    TranspositionTable<TypeParam> table(this->page_bytes, 11);
    table.grow();
    for (int index = 0; index < 20; ++index) {
        table.view().bucket(this->key(index)).write(this->key(index), this->bounds(index), 1);
    }
    for (int page = 0; page < 15; ++page) {
        table.grow();
        for (int index = 0; index < 20; ++index) {
            ASSERT_EQ(table.view().bucket(this->key(index)).read(this->key(index)), this->bounds(index));
        }
    }
    EXPECT_EQ(table.view().pages, 11U);
}

TYPED_TEST(TableOf, NeverMixesEntriesWhileThreadsWriteAndItGrows) {
    TranspositionTable<TypeParam> table(this->page_bytes, 4);
    table.grow();
    std::atomic<int> hits = 0;
    std::atomic<int> wrong = 0;
    const auto work = [&](int thread) {
        Random random(static_cast<std::uint64_t>(thread));
        for (int step = 1; step < 200'000; ++step) {
            if (thread == 0 && step % 40'000 == 0) table.grow();
            const int index = random.below(5000);
            auto& bucket = table.view().bucket(this->key(index));
            const Bounds answer = bucket.read(this->key(index));
            if (this->is_hit(answer)) ++(answer == this->bounds(index) ? hits : wrong);
            bucket.write(this->key(index), this->bounds(index), random.below(max_effort));
        }
    };
    {
        const std::jthread first(work, 0);
        const std::jthread second(work, 1);
    }
    EXPECT_GT(hits, 1000);
    EXPECT_EQ(wrong, 0);
}

// In these keys the high digit is the skyline, and the low one has the discs.
TYPED_TEST(TableOf, ARecentProofBoundsWhatIsBetterAndWhatIsWorse) {
    SkylineProofs<TypeParam> proofs{};
    proofs.write({0x11, 0x12, 20}, -3, Side::lower);
    proofs.write({0x11, 0x12, 20}, 5, Side::upper);
    EXPECT_EQ(proofs.read({0x11, 0x12, 20}), (Bounds{-3, 5}));
    EXPECT_EQ(proofs.read({0x15, 0x12, 20}), Bounds{.lower = -3});
    EXPECT_EQ(proofs.read({0x11, 0x10, 20}), Bounds{.lower = -3});
    EXPECT_EQ(proofs.read({0x10, 0x12, 20}), Bounds{.upper = 5});
    EXPECT_EQ(proofs.read({0x11, 0x16, 20}), Bounds{.upper = 5});
    EXPECT_EQ(proofs.read({0x15, 0x1a, 20}), Bounds{});
}

TYPED_TEST(TableOf, ARecentProofSaysNothingOfAnotherSkyline) {
    SkylineProofs<TypeParam> proofs{};
    proofs.write({0x11, 0x12, 20}, -3, Side::lower);
    EXPECT_EQ(proofs.read({0x11, 0x12, 22}), Bounds{});
    EXPECT_EQ(proofs.read({0x13, 0x12, 20}), Bounds{});
    proofs.write({0x11, 0x12, 22}, -7, Side::lower);
    EXPECT_EQ(proofs.read({0x11, 0x12, 22}), Bounds{.lower = -7});
    EXPECT_EQ(proofs.read({0x11, 0x12, 20}), Bounds{.lower = -3});
}

TYPED_TEST(TableOf, KeepsTheLastThreeRecentProofsToTheirLastBit) {
    SkylineProofs<TypeParam> proofs{};
    EXPECT_EQ(proofs.read({0, 0, 1}), Bounds{});
    for (int index = 0; index < 4; ++index) proofs.write(this->key(index), index, Side::lower);
    EXPECT_EQ(proofs.read(this->key(0)), Bounds{});
    for (int index = 1; index < 4; ++index) EXPECT_EQ(proofs.read(this->key(index)), Bounds{.lower = index});

    const TypeParam last_bit = TypeParam{1} << (this->length - 1);
    proofs.write({0x11 | last_bit, 0x12, 20}, -3, Side::lower);
    EXPECT_EQ(proofs.read({0x11, 0x12, 20}), Bounds{});
    proofs.write({0x11, 0x12, 20}, -4, Side::lower);
    EXPECT_EQ(proofs.read({0x11 | last_bit, 0x12, 20}), Bounds{.lower = -3});
    EXPECT_EQ(proofs.read({0x11, 0x12 | last_bit, 20}), Bounds{});
}

}  // namespace
}  // namespace sobremesa::connect4
