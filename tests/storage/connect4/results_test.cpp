// A player's results: whose files they are, and that the quick way to read them agrees with the forgiving one.
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "storage/connect4/results_file.hpp"
#include "support/data_folder.hpp"

namespace sobremesa::storage {
namespace {

TEST(Nick, IsSpelledByExactlyTheFileNamesWithItsKey) {
    const std::array starts{"Ana",
                            "ANA",
                            "An",
                            "Anabel",
                            "Ａｎａ",
                            "Aná",
                            "Ana\u0301",
                            "A\u200bna",
                            "Iñaki",
                            "IÑAKI",
                            "In\u0303aki",
                            "I\xf1"
                            "aki",
                            "Inaki",
                            "Straße",
                            "STRASSE",
                            "Ñ"};
    for (const char* own : starts) {
        const Nick nick = Nick::from_file_name(own);
        for (const char* start : starts) {
            EXPECT_EQ(nick.is_spelled(start), Nick::from_file_name(start).key() == nick.key()) << own << ' ' << start;
        }
    }
}

TEST(ResultsFile, ASpaceBeforeEachLineChangesNothing) {
    testing::DataFolder folder;
    folder.write("Ana_configuracion.txt", "7\n6\n");
    const auto read = [&](const std::string& text) {
        folder.write("Ana_resultados.txt", text);
        folder.warnings.clear();
        const Tally tally = read_results(folder.dir, PlayerFiles::of(folder.dir, Nick::typed("Ana")));
        return std::tuple(tally.won, tally.lost, tally.drawn, tally.moves, folder.warnings.size());
    };
    EXPECT_EQ(read("g,4\np,21\r\ne,100\ng,101\ng,7"), std::tuple(2, 1, 1, 132, 1));

    Random random(3);
    const auto any_of = [&](std::initializer_list<const char*> parts) {
        return std::string(*std::next(parts.begin(), random.below(static_cast<int>(parts.size()))));
    };
    for (int round = 0; round < 300; ++round) {
        std::string plain;
        std::string indented;
        for (int count = 0; count < 4; ++count) {
            std::string line = any_of({"g", "p", "e", "x"}) + ',';
            line += any_of({"", "0", "7", "07", "42", "100", "101", "4x", ":"});
            line += any_of({"\n", "\r\n", "\r"});
            plain += line;
            indented += ' ' + line;
        }
        ASSERT_EQ(read(plain), read(indented)) << plain;
    }
}

}  // namespace
}  // namespace sobremesa::storage
