// A caller of everything in version 0.1's public headers of base.
#include <gmock/gmock.h>

#include "base/environment.hpp"
#include "base/grade.hpp"
#include "base/message.hpp"
#include "base/progress.hpp"
#include "base/random.hpp"

namespace sobremesa {
namespace {

static_assert(Grade::best < Grade::good && Grade::good < Grade::doubtful && Grade::doubtful < Grade::mistake &&
              Grade::mistake < Grade::blunder);
static_assert(name_of(Grade::blunder) == "blunder");
static_assert(Random(0).next() == 0xe220a8397b1dcdaf && Random(0).below(6) == 1 && Random(0).fraction() > 0.883);
static_assert(Random(0).branch(1).next() != Random(0).branch(2).next());
static_assert(std::is_same_v<Progress, std::function<void(double)>>);
static_assert(std::is_same_v<Warn, std::function<void(const Message&)>>);
static_assert(std::is_same_v<decltype(cache_folder()), std::optional<std::filesystem::path>>);

TEST(ReleasedBase, TheEnvironment) {
    EXPECT_EQ(environment_variable("SOBREMESA_NEVER_SET"), std::optional<std::string>());
    EXPECT_EQ(cache_folder().value_or(Path("sobremesa")).filename(), "sobremesa");
    EXPECT_GE(core_count(), 1);
    EXPECT_NE(fresh_seed(), fresh_seed());
}

TEST(ReleasedBase, Messages) {
    const Message message{"key", {Argument("a", "text"), Argument("b", 2), Argument("c", Message{.key = "inner"})}};
    EXPECT_EQ(message.arguments[0].name + message.arguments[1].text + message.arguments[2].nested.key, "a2inner");
    EXPECT_EQ(Failure(message).message().key, "key");
    const Failure failure("other", {{"a", 1}});
    EXPECT_STREQ(static_cast<const std::runtime_error&>(failure).what(), "other");
}

}  // namespace
}  // namespace sobremesa
