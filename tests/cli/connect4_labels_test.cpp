// Labelling many positions: `analyze` on a stream, and `positions` with a range of discs or a level.
#include <set>

#include "base/text.hpp"
#include "cli/program.hpp"

namespace sobremesa::testing {
namespace {

class Connect4Labels : public ProgramTest {};

TEST_F(Connect4Labels, AnalyzeAnswersEachLineAndNamesTheBadOnes) {
    const std::string games = "010101\n\n9\n0 0 0 0 # full\n0101010";
    const Ended ended = run("conecta4 analyze --size 4x4 --threads 3 --lang en", games);
    EXPECT_THAT(lines_of(ended.out), ElementsAre(::testing::StartsWith("010101 0 5 "), "9 error",
                                                 ::testing::EndsWith(" x 0 0 0"), "0101010 error"));
    EXPECT_THAT(ended.err, ::testing::ContainsRegex("Line 3: Move 1 is in column 9.*\nLine 5: "));
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(run("conecta4 analyze --size 4x4 --one-based", "121212\n").out, HasSubstr("121212 1 5 "));
    EXPECT_THAT(run("conecta4 analyze --nodes 100", "45\n").out, ::testing::MatchesRegex("45 .( ~-?0\\....){10}\n"));
    EXPECT_EQ(run("conecta4 analyze --size 4x4 --json", "9\n").json()["moves"], "9");
}

TEST_F(Connect4Labels, ALimitOnNodesGivesEachLineTheAnswerThatItGetsAlone) {
    const std::string games = run("conecta4 positions --discs 4-40 --count 40 --seed 1").out;
    const std::string analyze = "conecta4 analyze --nodes 2000 --json --threads ";
    const std::string answers = run(analyze + '4', games).out;
    EXPECT_EQ(answers, run(analyze + '1', games).out);
    const std::string last(lines_of(games).back());
    Json alone{{"moves", last}};
    alone.update(run(analyze + "1 " + last).json());
    EXPECT_EQ(Json::parse(lines_of(answers).at(39)), alone);
}

TEST_F(Connect4Labels, AnAnswerComesBeforeTheNextLineIsSent) {
    Program program(path(), "conecta4 analyze --size 4x4 --threads 3");
    for (const std::string game : {"010101", "0000"}) {
        program.send(game + '\n');
        program.expect(game + ' ');
    }
    EXPECT_EQ(program.finish().status, 0);
}

TEST_F(Connect4Labels, ManyLinesWaitBehindASlowOne) {
    std::string games = "45\n";
    for (int line = 0; line < 5000; ++line) games += "x\n";
    const Ended ended = run("conecta4 analyze --nodes 200000 --threads 2", games);
    EXPECT_THAT(ended.out, ::testing::StartsWith("45 "));
    EXPECT_EQ(occurrences(ended.out, "x error\n"), 5000);
}

TEST_F(Connect4Labels, AStreamMayBeWideText) {
    const std::string plain = run("conecta4 solve --size 4x4", "010101\n0000\n").out;
    for (const std::size_t unit : {2, 4}) {
        for (const bool low_first : {true, false}) {
            std::string wide;
            for (const char16_t point : std::u16string(u"\ufeff010101\r\n0000 # a\u00f1o \u010d\u010a.\r")) {
                for (std::size_t byte = 0; byte < unit; ++byte)
                    wide += static_cast<char>(point >> 8 * (low_first ? byte : unit - 1 - byte));
            }
            EXPECT_EQ(run("conecta4 solve --size 4x4", wide).out, plain) << unit << low_first;
            EXPECT_EQ(occurrences(run("conecta4 move --size 4x4", wide).out, "\n"), 2);
        }
    }
}

TEST_F(Connect4Labels, PositionsTakesARangeOfDiscs) {
    EXPECT_EQ(occurrences(run("conecta4 positions --size 7x6 --discs 0-2 --all").out, "\n"), 1 + 7 + 49);
    const std::string sample = run("conecta4 positions --discs 10..12 --count 50 --seed 1").out;
    std::set<std::size_t> lengths;
    for (const std::string_view game : lines_of(sample)) lengths.insert(game.size());
    EXPECT_THAT(lengths, ElementsAre(10, 11, 12));
    for (const std::string wrong : {"5-3", "3-101", "3-", "a-b", "1-2-3"}) {
        const Ended ended = run("conecta4 positions --count 1 --discs " + wrong);
        EXPECT_EQ(ended.status, 2) << wrong;
        EXPECT_THAT(ended.err, HasSubstr("«" + wrong + "»"));
    }
}

TEST_F(Connect4Labels, ALevelsPositionsAreSeldomWonAtOnceUnlikeRandomOnes) {
    const auto quick_wins = [&](const std::string& games) {
        const std::string bounds = run("conecta4 solve --nodes 2000 --threads 1 --json", games).out;
        return std::ranges::count_if(lines_of(bounds), [](std::string_view line) {
            constexpr int win_in_five = 1 + (100 - 39) / 2;
            return Json::parse(line)["lower"] >= win_in_five;
        });
    };
    const std::string positions = "conecta4 positions --discs 30 --count 40 --seed 1";
    const std::string played = run(positions + " --level 3 --threads 1").out;
    EXPECT_EQ(run(positions + " --level 3 --threads 3").out, played);
    EXPECT_LT(2 * quick_wins(played), quick_wins(run(positions).out));

    const Ended few = run("conecta4 positions --size 7x6 --discs 2 --count 50 --level 1");
    EXPECT_THAT(few.err, HasSubstr("Encontradas: 49"));
    EXPECT_EQ(run("conecta4 positions --discs 2 --all --level 1").status, 2);
}

}  // namespace
}  // namespace sobremesa::testing
