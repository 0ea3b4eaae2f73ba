// A sheet is read rightly or asked about, and never read as another.
#include <algorithm>

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "storage/data_dir.hpp"
#include "storage/generala/sheet_reader.hpp"
#include "storage/generala/sheet_writer.hpp"
#include "support/project_files.hpp"

namespace sobremesa::storage {
namespace {

/// A message's key, and the line that it names.
std::string key_and_line(const Message& message) {
    const auto line = std::ranges::find(message.arguments, "line", &Argument::name);
    return message.key + (line == message.arguments.end() ? "" : ' ' + line->text);
}

/// What a file reads as with these answers, in the form of readings.txt.
std::string outcome_of(std::string_view bytes, std::string_view answers = "") {
    try {
        SheetOwner owner("f", answers);
        const HeadedSheet read = parse_sheet(bytes, {}, owner);
        owner.require_all_used();
        const bool has_mover = !read.order.empty() && !read.sheet.is_finished();
        const int mover = has_mover ? read.order[read.sheet.columns_of(read.order).player_to_move()] : 0;
        std::string totals;
        for (int player = 0; player < read.sheet.players(); ++player) {
            const std::string& name = read.headings[player].name;
            totals += (player == 0 ? "" : ", ") + (name.empty() ? '#' + std::to_string(player + 1) : name);
            totals += ' ' + std::to_string(read.sheet.total(player));
            if (std::ranges::count(read.sheet.winners(), player) > 0) totals += " wins";
            if (player > 0 && player == mover) totals += " moves";
        }
        return totals;
    } catch (const SheetDoubt& doubt) {
        return "? " + key_and_line(doubt.readings.empty() ? doubt.message() : doubt.question);
    } catch (const Failure& failure) {
        return "! " + key_and_line(failure.message());
    }
}

/// A file of the tests' data.
std::string sample(const std::string& name) {
    return read_file(testing::test_data("generala/" + name), max_file_bytes).value();
}

/// A sheet after so many turns, in which everybody fills the rows in an order of their own.
generala::Sheet played_at_random(int players, int turns, Random& random) {
    generala::Sheet sheet({}, players);
    for (int turn = 0; turn < turns; ++turn) {
        const std::vector<generala::Row> open = sheet.open_rows(turn % players);
        const generala::Row row = open[random.below(static_cast<int>(open.size()))];
        const std::vector<int> points = possible_points(row);
        const int made = row == generala::Row::generala ? random.below(4) / 3 : std::min(random.below(3), 1);
        sheet.set(turn % players, row, points[face_of(row) > 0 ? 1 + random.below(4) : made]);
    }
    return sheet;
}

TEST(SheetReadings, EachSampleIsReadOrAskedAboutAsItShouldBe) {
    const std::string samples = sample("readings.txt");
    std::string_view title;
    std::string bytes;
    int checked = 0;
    for (std::string_view line : lines_of(samples)) {
        if (line.starts_with("=== ")) {
            title = line;
            bytes.clear();
        } else if (line.starts_with("-> ")) {
            line.remove_prefix(3);
            const std::size_t colon = line.find(": ");
            const bool has_answers = colon != std::string_view::npos;
            EXPECT_EQ(outcome_of(bytes, has_answers ? line.substr(0, colon) : ""),
                      line.substr(has_answers ? colon + 2 : 0))
                << title;
            ++checked;
        } else {
            bytes += std::string(line) + '\n';
        }
    }
    EXPECT_GT(checked, 100);
}

TEST(SheetReadings, ASecondHeadingAColumnOfPrizesAndAServedRowAreExplained) {
    EXPECT_EQ(outcome_of(sample("misread/second-heading.csv")), "Luis 148, Ana 1");
    EXPECT_EQ(outcome_of(sample("misread/prize-column.csv")), "Ana 23, Luis 34");
    EXPECT_EQ(outcome_of(sample("misread/served-row.csv")), "Ana 3, Luis 82 wins");
}

TEST(SheetReadings, AnAnswerThatFitsNoQuestionIsRefused) {
    EXPECT_EQ(outcome_of("E,20,25\n", "1"), "! sheet.no_such_reading");
    for (const char* answers : {"0", "3", "x", "1,1"})
        EXPECT_EQ(outcome_of("E,20,X\n", answers), "! sheet.no_such_reading");
}

TEST(SheetReadings, PlayersAreSeldomDoubtedAndNeverDropped) {
    const std::vector<std::string> names{"Ana", "Luis", "Eva", "Juan", "Inés"};
    constexpr int sheets = 400;
    Random random(28);
    int doubted = 0;
    for (int count = 0; count < sheets; ++count) {
        const int players = 2 + random.below(4);
        const generala::Sheet sheet = played_at_random(players, random.below(10 * players + 1), random);
        const std::string csv = to_csv(sheet, names);
        try {
            SheetOwner owner("f");
            EXPECT_EQ(parse_sheet(csv, {.zeros_open = false}, owner).sheet, sheet) << csv;
        } catch (const SheetDoubt&) {
            ++doubted;
        }
    }
    EXPECT_LE(doubted, sheets / 100);
}

}  // namespace
}  // namespace sobremesa::storage
