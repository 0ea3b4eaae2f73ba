// The transposition table: a hit is never a guess.
#include <atomic>
#include <thread>
#include <vector>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "connect4/solver/transposition_table.hpp"

namespace sobremesa::connect4 {
namespace {

/// The longest keys of each width, and the smallest pages that suit them.
template <class Bits>
class TableOf : public ::testing::Test {
public:
    static constexpr int length = sizeof(Bits) == 8 ? 56 : 110;
    static constexpr std::size_t page_bytes = NarrowBucket::least_page_bytes(56);

    /// The `index`th of some random keys.
    static Bits key(int index) {
        Random random(static_cast<std::uint64_t>(index));
        const Cells high = random.next();
        return static_cast<Bits>(((high << 64) | random.next()) >> (128 - length));
    }
    /// What the tests store for that key.
    static Bounds bounds(int index) { return {index % 23 - 25, index % 19}; }
    /// Whether a table's answer says anything.
    static bool is_hit(Bounds answer) { return answer.lower > -30; }
};

using Widths = ::testing::Types<std::uint64_t, Cells>;
TYPED_TEST_SUITE(TableOf, Widths);

TYPED_TEST(TableOf, TellsApartKeysThatDifferInAnyOneBit) {
    for (int index = 0; index < 50; ++index) {
        TranspositionTable<TypeParam> table(this->page_bytes, 1);
        table.grow();
        const TypeParam stored = this->key(index);
        table.view().bucket(stored).write(stored, {-3, 5}, 1);
        EXPECT_EQ(table.view().bucket(stored).read(stored), (Bounds{-3, 5}));
        for (int bit = 0; bit < this->length; ++bit) {
            const TypeParam other = stored ^ (TypeParam{1} << bit);
            EXPECT_FALSE(this->is_hit(table.view().bucket(other).read(other))) << bit;
        }
    }
}

TYPED_TEST(TableOf, MergesProofsAndKeepsTheDearest) {
    typename TranspositionTable<TypeParam>::Bucket bucket{};
    bucket.write(this->key(0), {.lower = -2}, max_effort);
    bucket.write(this->key(0), {.upper = 4}, 1);
    for (int index = 1; index < 20; ++index) bucket.write(this->key(index), this->bounds(index), 2);
    EXPECT_EQ(bucket.read(this->key(0)), (Bounds{-2, 4}));
    EXPECT_EQ(bucket.read(this->key(19)), this->bounds(19));
}

TYPED_TEST(TableOf, KeepsItsEntriesAsItGrowsToItsLimit) {
    TranspositionTable<TypeParam> table(this->page_bytes, 11);
    table.grow();
    for (int index = 0; index < 40; ++index) {
        table.view().bucket(this->key(index)).write(this->key(index), this->bounds(index), 1);
    }
    for (int page = 0; page < 15; ++page) {
        table.grow();
        for (int index = 0; index < 40; ++index) {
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

}  // namespace
}  // namespace sobremesa::connect4
