// The table's file: what is accepted, what is rebuilt, and what happens when it cannot be written.
#include <algorithm>
#include <filesystem>
#include <future>

#include <gmock/gmock.h>

#include "generala/rules/rule_text.hpp"
#include "generala/solver/support/samples.hpp"
#include "generala/solver/table_file.hpp"
#include "support/scratch_folder.hpp"

namespace sobremesa::generala {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// A folder, and a small file of the real format to keep in it.
struct GeneralaCache : ::testing::Test {
    /// A sealed file for the rules.
    [[nodiscard]] std::string sealed(Rules rules) const {
        std::string bytes = table_header(rules) + layers;
        seal_table(bytes);
        return bytes;
    }
    /// Reads the default rules' file.
    [[nodiscard]] std::optional<std::string> load() const { return load_table(folder.path(), {}, layers.size(), warn); }

    testing::ScratchFolder folder;
    std::string name = table_file_name({});
    std::string layers = "some packed layers";
    std::vector<std::string> warnings;
    Warn warn = [this](const Message& message) { warnings.push_back(message.key); };
};

TEST_F(GeneralaCache, IsMissingAtFirstAndThenReadBack) {
    EXPECT_EQ(load(), std::nullopt);
    save_table(folder.path(), {}, sealed({}), warn);
    EXPECT_EQ(load(), sealed({}));
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(GeneralaCache, NoticesAnyChangedByteAndAnyOtherLength) {
    const std::string sound = sealed({});
    for (std::size_t place = 0; place < sound.size(); ++place) {
        std::string changed = sound;
        ++changed[place];
        for (const std::string& damaged : {changed, sound.substr(0, place), sound + changed[place]}) {
            warnings.clear();
            folder.write(name, damaged);
            EXPECT_EQ(load(), std::nullopt);
            EXPECT_THAT(warnings, ElementsAre("cache.damaged"));
        }
    }
}

TEST_F(GeneralaCache, RefusesTheTableOfOtherRules) {
    const Rules ace{.straight = Straight::ace};
    folder.write(name, sealed(ace));
    const std::size_t same_size = layers.size() + table_header(ace).size() - table_header({}).size();
    EXPECT_EQ(load_table(folder.path(), {}, same_size, warn), std::nullopt);
    EXPECT_THAT(warnings, ElementsAre("cache.damaged"));
}

TEST_F(GeneralaCache, ReplacesAPipeWithoutReadingIt) {
    folder.make_pipe(name);
    EXPECT_EQ(load(), std::nullopt);
    save_table(folder.path(), {}, sealed({}), warn);
    EXPECT_EQ(load(), sealed({}));
    EXPECT_THAT(warnings, ElementsAre("cache.damaged"));
}

TEST_F(GeneralaCache, LeavesAloneWhatALinkPointsTo) {
    folder.write("notes.txt", "mine");
    std::filesystem::create_symlink("notes.txt", folder.path() / name);
    save_table(folder.path(), {}, sealed({}), warn);
    EXPECT_EQ(load(), sealed({}));
    EXPECT_EQ(folder.read("notes.txt"), "mine");
}

TEST_F(GeneralaCache, WarnsIfItCannotBeWritten) {
    folder.write("file", "");
    EXPECT_EQ(load_table(folder.path() / "file/cache", {}, layers.size(), warn), std::nullopt);
    save_table(folder.path() / "file/cache", {}, sealed({}), warn);
    EXPECT_THAT(warnings, ElementsAre("cache.unwritable"));
}

TEST_F(GeneralaCache, TwoWritersLeaveOneSoundFile) {
    const auto save = [&] { save_table(folder.path() / "new", {}, sealed({}), {}); };
    auto other = std::async(std::launch::async, save);
    save();
    other.get();
    EXPECT_THAT(list_folder(folder.path() / "new"), ElementsAre(name));
    EXPECT_EQ(folder.read("new/" + name), sealed({}));
}

TEST_F(GeneralaCache, HasAFileForEachGameAndKeepsTheReleasedNames) {
    EXPECT_EQ(name, "generala-v3.table");
    EXPECT_EQ(table_file_name(parse_rules("GD=100,straight=ace")), "generala-GD-100_straight-ace-v3.table");
    EXPECT_EQ(table_file_name(parse_rules("served=10,g=60")), "generala-G-60_served-10-v3.table");
}

TEST_F(GeneralaCache, DropsItsOldestTablesPastItsLimit) {
    const auto rules = [](int points) { return Rules{.generala_points = points}; };
    folder.write("notes.table", std::string(1000, 'x'));
    for (int age = 4; const int points : {50, 63, 61, 62}) {
        save_table(folder.path(), rules(points), sealed(rules(points)), warn, 3 * sealed(rules(60)).size());
        const Path file = folder.path() / table_file_name(rules(points));
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - std::chrono::hours(age--));
    }
    EXPECT_THAT(list_folder(folder.path()),
                ElementsAre("generala-G-61-v3.table", "generala-G-62-v3.table", name, "notes.table"));
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(GeneralaCache, AWarmTableIsReadWithoutAWord) {
    const double value = default_table().value(Sheet());
    const auto table = Table::open({}, {test_cache()}, [](double) { FAIL() << "computed again"; }, warn);
    EXPECT_EQ(table.value().value(Sheet()), value);
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(GeneralaCache, TheOpeningIsSmallAndAnswersAsTheWholeTable) {
    EXPECT_FALSE(Table::read_opening({}, {folder.path()}));
    default_table().save_opening(folder.path(), warn);
    const Table opening = Table::read_opening({}, {folder.path()}).value();
    EXPECT_LT(opening.bytes(), default_table().bytes() / 20);
    Random random(5);
    const Throw thrown = throw_of("23334", 1);
    for (const int turns_left : {20, 19, 18, 17}) {
        const Sheet sheet = random_sheet({}, 2, turns_left, random);
        EXPECT_TRUE(Table::is_opening(sheet));
        EXPECT_EQ(opening.options(sheet, thrown), default_table().options(sheet, thrown));
    }
    EXPECT_FALSE(Table::is_opening(random_sheet({}, 2, 16, random)));
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(GeneralaCache, ADamagedTableIsComputedAgainUntilThatIsStopped) {
    folder.write(name, "damaged");
    std::stop_source stop;  // NOLINT(misc-const-correctness): the standard does not make request_stop const.
    std::vector<double> reports;
    const auto progress = [&](double done) {
        reports.push_back(done);
        if (done > 0.01) stop.request_stop();
    };
    EXPECT_FALSE(Table::open({}, {folder.path(), 2}, progress, warn, stop.get_token()));
    EXPECT_THAT(warnings, ElementsAre("cache.damaged"));
    EXPECT_TRUE(std::ranges::is_sorted(reports));
    EXPECT_LT(reports.back(), 0.5);
    EXPECT_EQ(folder.read(name), "damaged");
}

}  // namespace
}  // namespace sobremesa::generala
