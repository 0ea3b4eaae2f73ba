// Mistakes come back at growing intervals, in whichever queue is asked.
#include "sessions/lesson_queue.hpp"

#include <gmock/gmock.h>

#include "support/data_folder.hpp"

namespace sobremesa::sessions {
namespace {

class Lessons : public ::testing::Test, public testing::DataFolder {
public:
    /// Two finished games.
    Lessons() {
        make_folder(path() / "done");
        for (const char* name : {"1.json", "2.json"}) write_file(path() / "done" / name, "{}");
    }

    /// A new queue, whose review finds decisions 7 and 3 in any game.
    [[nodiscard]] LessonQueue queue(const LessonOptions& options = {}) {
        const auto review = [this, edition = options.edition](int game) {
            ++reviews;
            const std::vector<storage::Lesson> found{{7, 0}, {3, 1}};
            record_lessons(dir, path(), game, found, edition);
            return found;
        };
        return {dir, path(), [this] { return now; }, review, options};
    }

    /// Solves all that is due, and gives how many there were.
    int solve_all(const LessonOptions& options = {}) {
        LessonQueue lessons = queue(options);
        int solved = 0;
        for (; const auto lesson = lessons.next(); ++solved) lessons.mark_solved(*lesson);
        return solved;
    }

    std::chrono::system_clock::time_point now{std::chrono::days{20'000}};
    int reviews = 0;
};

TEST_F(Lessons, ComeBackAtGrowingIntervalsAndThenNoMore) {
    std::vector<int> days;
    for (int day = 0; day < 100; ++day, now += std::chrono::days{1}) {
        if (solve_all() == 4) days.push_back(day);
    }
    EXPECT_THAT(days, ::testing::ElementsAre(0, 1, 4, 11, 32));
    EXPECT_EQ(reviews, 2);
}

TEST_F(Lessons, AMissStartsTheIntervalsAgain) {
    solve_all();
    now += std::chrono::days{1};
    queue().postpone({2, 7});
    EXPECT_EQ(solve_all(), 4);
    now += std::chrono::days{1};
    EXPECT_EQ(solve_all(), 1);
}

TEST_F(Lessons, ANewQueueGoesOnFromWhereAnotherWasAndRoundAgain) {
    std::optional<LessonId> last;
    for (const LessonId expected : {LessonId{2, 7}, {2, 3}, {1, 7}, {1, 3}, {2, 7}}) {
        last = queue().next(last);
        EXPECT_EQ(last, expected);
    }
}

TEST_F(Lessons, OnlyThoseThatAreWantedAreServed) {
    EXPECT_EQ(solve_all({.wanted = [](int game, const storage::Lesson& lesson) { return game + lesson.player == 2; }}),
              2);
}

TEST_F(Lessons, EachCallReviewsOneGameAndGoesOnToThoseAlreadyReviewed) {
    for (int game = 3; game <= 30; ++game) write_file(path() / "done" / (std::to_string(game) + ".json"), "{}");
    record_lessons(dir, path(), 1, {{5, 0}});
    std::vector<int> reviewed;
    const auto flawless = [&](int game) -> std::optional<std::vector<storage::Lesson>> {
        if (game == 29) return std::nullopt;  // Somebody else's, which takes no review.
        record_lessons(dir, path(), reviewed.emplace_back(game), {});
        return std::vector<storage::Lesson>();
    };
    for (int call = 0; call < 3; ++call)
        EXPECT_EQ(LessonQueue(dir, path(), [this] { return now; }, flawless).next(), (LessonId{1, 5}));
    EXPECT_THAT(reviewed, ::testing::ElementsAre(30, 28, 27));
}

TEST_F(Lessons, AMistakeThatCannotBeSetBuysNoSecondReview) {
    EXPECT_EQ(queue().next(std::nullopt, [](LessonId /*lesson*/) { return false; }), std::nullopt);
    EXPECT_EQ(reviews, 1);
}

TEST_F(Lessons, ANewEditionReviewsAfreshAndWhatWasSolvedStaysSolved) {
    write_file(path() / "notebook.json", R"({"version":1,"level":3,"reviewed":[{"game":1,"mistakes":[]},
        {"game":2,"mistakes":[{"decision":3,"player":1,"solved":true}]}]})");
    EXPECT_EQ(solve_all(), 0);
    EXPECT_EQ(solve_all({.edition = 2}), 3);
    now += std::chrono::days{50};
    EXPECT_EQ(solve_all({.edition = 2}), 3);
    EXPECT_EQ(reviews, 2);
}

}  // namespace
}  // namespace sobremesa::sessions
