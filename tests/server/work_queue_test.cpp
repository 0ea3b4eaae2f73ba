// The queue's bound and its order.
#include "server/work_queue.hpp"

#include <latch>

#include <gmock/gmock.h>

namespace sobremesa::server {
namespace {

TEST(WorkQueue, RefusesWhatDoesNotFit) {
    WorkQueue queue(0, 2, WorkQueue::Priority::normal);
    EXPECT_TRUE(queue.post([] {}));
    EXPECT_TRUE(queue.post([] {}));
    EXPECT_FALSE(queue.post([] {}));
    EXPECT_EQ(queue.waiting(), 2);
}

TEST(WorkQueue, ADelayedJobHoldsUpNoOther) {
    std::vector<int> order;
    std::latch done(1);
    WorkQueue queue(1, 8, WorkQueue::Priority::normal);
    ASSERT_TRUE(queue.post([&] { order.push_back(0); }, std::chrono::hours(1)));
    ASSERT_TRUE(queue.post([&] { order.push_back(1); }));
    ASSERT_TRUE(queue.post([&] { order.push_back(2); }));
    ASSERT_TRUE(queue.post([&] { done.count_down(); }, std::chrono::milliseconds(1)));
    done.wait();
    EXPECT_THAT(order, ::testing::ElementsAre(1, 2));
}

}  // namespace
}  // namespace sobremesa::server
