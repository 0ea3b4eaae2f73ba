// Sheets in the forms that people and programs save them.
#include "storage/generala/sheet_reader.hpp"

#include <regex>

#include <gmock/gmock.h>

#include "storage/generala/sheet_writer.hpp"
#include "storage/json.hpp"
#include "support/data_folder.hpp"
#include "support/project_files.hpp"

namespace sobremesa::storage {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr std::string_view clean_sheet =
    "jugada,j1,j2\nE,25,20\nF,0,35\nP,40,\nG,,50\n1,3,1\n2,,\n3,,\n4,12,\n5,,\n6,,18\n";

/// The clean sheet with every match of `pattern` replaced.
std::string changed(const char* pattern, const char* replacement) {
    return std::regex_replace(std::string(clean_sheet), std::regex(pattern), replacement);
}

class SheetReader : public ::testing::Test, public testing::DataFolder {
public:
    /// What reading the bytes gives: the sheet as we would write it, or the failure.
    std::string reading(std::string_view bytes, SheetOptions options = {}) {
        write("sheet.csv", bytes);
        std::string sheet;
        const std::string failure =
            testing::failure_of([&] { sheet = to_csv(read_sheet(path() / "sheet.csv", options, dir.warn)); });
        return sheet.empty() ? failure : sheet;
    }
};

TEST_F(SheetReader, EveryUsualFormReadsLikeTheCleanOne) {
    const std::string plain(clean_sheet);
    std::string utf16 = "\xff\xfe";
    for (const char byte : changed(",", "\t")) utf16 += {byte, '\0'};
    for (const std::string& form : {
             plain,
             utf16,
             changed("\n", "\r\r\n"),
             changed("\n", "\r"),
             changed(",", ";"),
             changed(",", " | "),
             changed("jugada.*\n", ""),
             changed("jugada,j1,j2", "Generala,Ana,Luis"),
             changed("jugada,j1,j2", ",1,2"),
             changed("25", "25.0"),
             changed("25", "\"25,0\""),
             changed("25", "2.5E+01"),
             changed(",\n", ",NULL\n"),
             changed(",,", ",-,"),
             changed(",\n", ",None\n"),
             changed(",+\n", "\n"),
             changed("\n", ",,\n"),
             changed("\n", ",visto\n"),
             changed("j2", "j2,comodín"),
             changed("jugada,", ""),
             changed("jugada,", "jugada,,"),
             changed("j1,j2", "N,M,Ganador"),
             changed(",,", ",-1,"),
             changed("\n([1-6]),", "\nNúmero $1,"),
             changed("\n([1-6]),", "\n$1s,"),
             changed("\nF,", "\nFull (30 puntos),"),
             changed("\nF,", "\n\"Full\n30 puntos\","),
             changed("\n", ("," + std::string(300, 'x') + '\n').c_str()),
             changed("([^\n]+)", "\"$1\""),
             changed("([^\n]+)", "0,$1"),
             changed("\n1,", "\nGenerala Real,0,\n1,"),
             "Generala,de,los,viernes\n" + plain,
             std::regex_replace(changed(",(?=[,\n])", ",-"), std::regex(","), "   "),
             changed("([^\n]+)", ",$1"),
             changed("([^,\n]+)", "\"$1\""),
             changed("\nP,", "\nPóker:,"),
             changed("\nP,", "\nP\xf3ker,"),
             changed("\n1,", "\nUNOS,"),
             changed("\nE,", "\nE (Escalera),"),
             changed("([^,\n]*),([^,\n]*),([^,\n]*)", "$1,$3,$2"),
             "sep=,\nGenerala\n\n" + plain + "Total,80,124\nGanó Luis\n",
             std::string("jugador,E,F,P,G,1,2,3,4,5,6\nj1,25,0,40,,3,,,12,,\nj2,20,35,,50,1,,,,,18\n"),
         }) {
        EXPECT_EQ(reading(form), clean_sheet) << form;
    }
    EXPECT_THAT(warnings, ::testing::IsEmpty());
}

TEST_F(SheetReader, SaysWhyItCannotRead) {
    EXPECT_THAT(reading(changed("25", "40")), StartsWith("sheet.impossible_score line=2 row=E value=40"));
    EXPECT_THAT(reading(changed("12", "12.5")), StartsWith("sheet.impossible_score line=9 row=4 value=12.5"));
    EXPECT_THAT(reading(changed("F,0", "F,X")), StartsWith("sheet.crossed_cell line=3 row=F"));
    EXPECT_EQ(reading(changed("\n6,", "\nF,")), "sheet.repeated_row line=11 row=F");
    EXPECT_EQ(reading(changed("\nE,", "\nEscalra,")), "sheet.unknown_row line=2 text=Escalra rows=E");
    EXPECT_THAT(reading(changed("\nE,", "\n\"E\nde Ana\",")), StartsWith("sheet.unknown_row line=2"));
    EXPECT_EQ(reading(changed("G,,50", "G,80,80")), "sheet.two_reals line=5");
    EXPECT_EQ(reading(changed("j2", "j2,j3,j4,j5,j6,j7")), "sheet.player_count count=7");
    EXPECT_EQ(reading(changed(",", "  ")), "sheet.whose_score line=4 row=P");
    EXPECT_EQ(reading(""), "sheet.no_rows");
    EXPECT_EQ(reading("PK\3\4"), "sheet.workbook");
    EXPECT_EQ(reading(std::string(300'000, ',')), "file.too_big limit=256");
}

TEST_F(SheetReader, MissingRowsAreOpenWithAWarning) {
    EXPECT_EQ(reading(changed("\n[23],,", "")), clean_sheet);
    EXPECT_THAT(warnings, ElementsAre("sheet.missing_rows rows=2, 3"));
}

TEST_F(SheetReader, ZerosMayBeOpenAndAGdRowMeansDoble) {
    EXPECT_EQ(reading(clean_sheet, {.zeros_open = true}), changed("F,0", "F,"));
    EXPECT_EQ(reading(changed("\n1,", "\nGenerala doble,,100\n1,")), changed("\n1,", "\nGD,,100\n1,"));
}

TEST_F(SheetReader, ARowForTheGeneralaRealGoesIntoG) {
    EXPECT_EQ(reading(changed("\n1,", "\nGenerala Real,80,\n1,")), changed("G,,", "G,80,"));
}

TEST_F(SheetReader, ReadsSheetsAsOtherProgramsSaveThem) {
    const Path folder = testing::test_data("generala/sheets");
    const Json sheets = parse_json(read_file(folder / "expected.json", max_file_bytes).value());
    for (const auto& [name, expected] : sheets.items()) {
        const std::string read = reading(read_file(folder / name, max_file_bytes).value());
        for (const Json& word : expected.value("error_names", Json::array()))
            EXPECT_THAT(read, HasSubstr('=' + word.get<std::string>())) << name;
        const Json rows = expected.value("rows", Json::object());
        for (const auto& [row, cells] : rows.items()) {
            std::string line = '\n' + row;
            for (const Json& cell : cells) line += ',' + (cell.is_null() ? "" : cell.dump());
            EXPECT_THAT(read, HasSubstr(line + '\n')) << name;
        }
    }
}

}  // namespace
}  // namespace sobremesa::storage
