// Options, help, exit statuses, and whole sessions against their transcripts.
#include "base/environment.hpp"
#include "base/text.hpp"
#include "cli/program.hpp"
#include "support/project_files.hpp"

namespace sobremesa::testing {
namespace {

class CommandLine : public ProgramTest {};

TEST_F(CommandLine, WrongUsageIsStatusTwoAndNamesTheCause) {
    for (const auto& [arguments, cause] :
         std::vector<std::pair<std::string, std::string>>{{"parchis", "parchis"},
                                                          {"conecta4 --level 6", "--level"},
                                                          {"conecta4 --level", "--level"},
                                                          {"conecta4 stats", "NICK"},
                                                          {"conecta4 move --size 11x4", "11x4"},
                                                          {"conecta4 solve --time x", "--time"},
                                                          {"conecta4 solve --one-based", "nueve"},
                                                          {"conecta4 top --json --csv", "--json y --csv"},
                                                          {"conecta4 review --moves 0 --game 1", "--game y --moves"},
                                                          {"generala advise --batch --dice 12345", "--batch y --dice"},
                                                          {"--seed -1", "--seed"},
                                                          {"--lang fr", "fr"},
                                                          {"generala --players Ana", "2 a 12"},
                                                          {"generala score 12345 --roll 4", "--roll"}}) {
        const Ended ended = run(arguments);
        EXPECT_EQ(ended.status, 2) << arguments;
        EXPECT_THAT(ended.err, HasSubstr(cause));
        EXPECT_EQ(ended.out, "");
    }
    EXPECT_EQ(run("generala sheet none.csv").status, 1);
}

TEST_F(CommandLine, CommonOptionsGoAnywhereAndBeatTheEnvironment) {
    const Launch launch{{"SOBREMESA_DATA=home", "SOBREMESA_LANG=en"}};
    EXPECT_THAT(run("conecta4", "Ana\n", launch).err,
                HasSubstr("Data folder: " + (canonical(path()) / "home").string()));
    EXPECT_THAT(run("--data-dir a/b conecta4 --lang=es", "Eva\n", launch).out, HasSubstr(option_prompt));
    EXPECT_EQ(read("home/Ana_configuracion.txt"), read("a/b/Eva_configuracion.txt"));
    EXPECT_THAT(list_folder(path()), ElementsAre("a", "home"));
}

TEST_F(CommandLine, AGamesOptionsMayComeBeforeItsCommand) {
    EXPECT_THAT(run("generala --doble score 66666 --json").out, HasSubstr("GD"));
    EXPECT_EQ(run("conecta4 --level 6 move").status, 2);
    EXPECT_EQ(run("conecta4 --level 6 --help").status, 0);
}

TEST_F(CommandLine, HelpAndErrorsComeInBothLanguages) {
    EXPECT_THAT(run("generala advise --help").out,
                ::testing::ContainsRegex("Uso: sobremesa generala advise.*--zeros-open +Toma"));
    EXPECT_THAT(run("--help --lang en").out, ::testing::ContainsRegex("Usage: sobremesa.*Commands"));
    EXPECT_THAT(run("generala sheet none.csv --lang en").err, HasSubstr("it does not exist"));
}

/// A transcript is a line of arguments, the lines typed, a line of dashes, and all that the program then prints.
/// With UPDATE_TRANSCRIPTS set, the last part is written anew.
TEST_F(CommandLine, SessionsMatchTheirTranscripts) {
    const Path folder = project_file("tests/cli/transcripts");
    ASSERT_FALSE(list_folder(folder).empty());
    for (const std::string& name : list_folder(folder)) {
        const std::string transcript = read_file(folder / name, 1 << 20).value();
        const std::size_t input = transcript.find('\n') + 1;
        const std::size_t dashes = transcript.find("----\n");
        const Ended ended =
            run(transcript.substr(0, input - 1) + " --data-dir " + name, transcript.substr(input, dashes - input));
        const std::string actual = transcript.substr(0, dashes) + "----\n" + ended.out;
        if (environment_variable("UPDATE_TRANSCRIPTS")) write_file(folder / name, actual);
        EXPECT_EQ(actual, transcript) << name;
        EXPECT_EQ(ended.status, 0);
    }
}

}  // namespace
}  // namespace sobremesa::testing
