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
constexpr std::string_view full_sheet = "E,0,0\nF,0,35\nP,0,0\nG,0,0\n1,0,0\n2,2,4\n3,3,9\n4,8,4\n5,5,10\n6,6,24\n";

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
            testing::failure_of([&] { sheet = to_csv(read_sheet(path() / "sheet.csv", options).sheet); });
        return sheet.empty() ? failure : sheet;
    }

    /// What the bytes hold, with nothing answered.
    static HeadedSheet parsed(std::string_view bytes, const SheetOptions& options = {}, std::string_view answers = "") {
        SheetOwner owner("f", answers);
        return parse_sheet(bytes, options, owner);
    }

    /// The names that head the players' columns.
    static std::vector<std::string> names_in(std::string_view bytes) {
        std::vector<std::string> names;
        for (const Heading& heading : parsed(bytes).headings) names.push_back(heading.name);
        return names;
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
}

TEST_F(SheetReader, SaysWhyItCannotRead) {
    EXPECT_THAT(reading(changed("25", "40")), StartsWith("sheet.impossible_score line=2 row=E value=40"));
    EXPECT_THAT(reading(changed("12", "12.5")), StartsWith("sheet.impossible_score line=9 row=4 value=12.5"));
    EXPECT_EQ(reading(changed("\n6,", "\nF,")), "sheet.repeated_row line=11 row=F");
    EXPECT_EQ(reading(changed("G,,50", "G,80,80")), "sheet.two_reals line=5 points=80 fit=sheet.fits_rules");
    EXPECT_EQ(reading(changed("j2", "j2,j3,j4,j5,j6,j7,j8,j9,j10,j11,j12,j13")), "sheet.player_count count=13");
    EXPECT_EQ(reading(changed(",", "  ")), "sheet.whose_score line=4 row=P");
    EXPECT_EQ(reading(""), "sheet.no_rows");
    EXPECT_EQ(reading("PK\3\4"), "sheet.workbook");
    EXPECT_EQ(reading(std::string(300'000, ',')), "file.too_big limit=256");
}

TEST_F(SheetReader, MissingRowsAreOpen) { EXPECT_EQ(reading(changed("\n[23],,", "")), clean_sheet); }

TEST_F(SheetReader, ZerosMayBeOpenAndAGdRowMeansDoble) {
    EXPECT_EQ(reading(clean_sheet, {.zeros_open = true}), changed("F,0", "F,"));
    EXPECT_EQ(reading(changed("\n1,", "\nGenerala doble,,100\n1,")), changed("\n1,", "\nGD,,100\n1,"));
}

TEST_F(SheetReader, ARowForTheGeneralaRealGoesIntoG) {
    EXPECT_EQ(reading(changed("\n1,", "\nGenerala Real,80,\n1,")), changed("G,,", "G,80,"));
}

TEST_F(SheetReader, AHeaderSaysWhosePointsTheyAre) {
    for (const char* header :
         {"Jugada,Beto,Ana", ",Beto,Ana", "Beto,Ana", "jugada,Beto,Ana,Total", "jugada,Puntos de Beto,puntos_Ana",
          "jugada,Jugador 1: Beto,J2 (Ana)", "jugada,Beto (j1),Ana - Jugador 2", "Planilla\n\nGenerala,'Beto, Ana "}) {
        EXPECT_THAT(names_in(changed("jugada,j1,j2", header)), ElementsAre("Beto", "Ana")) << header;
    }
    EXPECT_THAT(names_in("jugada Beto Ana\nE 25 0\n"), ElementsAre("Beto", "Ana"));
    EXPECT_THAT(names_in("jugador,E,F\nBeto,25,30\nAna,0,0\n"), ElementsAre("Beto", "Ana"));
    for (const char* header : {"jugada,j1,j2", "Categoria,Jugador 1,Jugador 2", ",1,2", "jugada,puntos1,puntos_j2",
                               "row,Player One,Player Two", "jugada,Ana,ANA", "jugada,-,-"}) {
        EXPECT_THAT(names_in(changed("jugada,j1,j2", header)), ElementsAre("", "")) << header;
    }
    EXPECT_THAT(names_in("jugada Ana María Beto\nE 25 0\n"), ::testing::Each(""));
}

TEST_F(SheetReader, AnyNameComesBackAsItWasWritten) {
    generala::Sheet sheet;
    sheet.set(0, generala::Row::full, 35);
    for (const char* name : {"Iñaki", "J. Luis", "Total", "Nota", "=1+1", "2", "20", "-", "Full", "Generala", "j2",
                             "P2P", "'t Hooft", "Pérez, \"el 1\"", "a;b", "a|b", "Jugador 2", "Puntos"}) {
        const std::vector<std::string> names{name, "Ana"};
        const std::string csv = to_csv(sheet, names);
        EXPECT_EQ(names_in(csv), names) << csv;
        EXPECT_EQ(reading(csv), to_csv(sheet)) << csv;
        EXPECT_THAT(csv, ::testing::Not(HasSubstr(",=")));
        const std::vector<std::string> three{"Ana", name, "Eva"};
        if (read_heading(name) != Heading{2, ""}) {
            EXPECT_EQ(names_in(to_csv(generala::Sheet({}, 3), three)), three);
        }
    }
}

TEST_F(SheetReader, AsksAboutASheetThatBeganFullOfZeros) {
    const std::string zeros = "E,20,0\nF,0,35\nP,0,0\nG,0,0\n1,3,1\n2,0,0\n3,0,0\n4,0,0\n5,0,0\n6,0,0\n";
    EXPECT_EQ(reading(zeros), "sheet.many_zeros");
    EXPECT_EQ(reading(zeros, {.rules = {.doble = true}, .insists_on_doble = true}), "sheet.many_zeros");
    EXPECT_FALSE(parsed(zeros, {.zeros_open = true}).sheet.is_finished());
    EXPECT_TRUE(parsed(zeros, {.zeros_open = false}).sheet.is_finished());
    EXPECT_TRUE(parsed(full_sheet).sheet.is_finished());
}

TEST_F(SheetReader, TenRowsStayTenUnlessTheDobleIsInsistedOn) {
    SheetOptions options{.rules = {.doble = true}};
    EXPECT_FALSE(parsed(clean_sheet, options).sheet.rules().doble);
    EXPECT_TRUE(parsed(full_sheet, options).sheet.is_finished());
    EXPECT_TRUE(parsed("E,20,25\n", options).sheet.rules().doble);
    options.insists_on_doble = true;
    EXPECT_TRUE(parsed(clean_sheet, options).sheet.rules().doble);
    EXPECT_THROW(parsed(full_sheet, options), SheetDoubt);
    EXPECT_TRUE(parsed(full_sheet, options, "1").sheet.is_finished());
    EXPECT_FALSE(parsed(full_sheet, options, "2").sheet.is_finished());
}

TEST_F(SheetReader, ReadsALogOfTurnsOrSaysThatItIsOne) {
    const std::string header = "turno,jugador,dados,categoria,puntos\n";
    const std::string turns =
        "1,Beto,12345,E,25\n1,Ana,\"[2, 2, 5, 5, 5]\",Full,30\n2,beto,33312,-,\n2,beto.,33312,3,9\n";
    const std::string sheet = "jugada,j1,j2\nE,25,\nF,,30\nP,,\nG,,\n1,,\n2,,\n3,9,\n4,,\n5,,\n6,,\n";
    EXPECT_EQ(reading(header + turns), sheet);
    EXPECT_THAT(names_in(header + turns), ElementsAre("Beto", "Ana"));
    EXPECT_EQ(reading("Jugador;Jugada;Puntaje\r\n2;F;30\r\n1;E;25\r\n1;Treses;9\r\n"), sheet);
    EXPECT_THAT(reading(header + "1,Beto,12345,E,25\n"), StartsWith("jugada,j1,j2\nE,25,\n"));
    EXPECT_EQ(reading(turns.substr(0, turns.find("2,beto"))), "sheet.turn_log");
    EXPECT_EQ(reading(header), "sheet.log_empty");
    EXPECT_EQ(reading(header + "1,,12345,E,25\n"), "sheet.log_no_player line=2");
    EXPECT_EQ(reading(header + "1,Beto,1,2,3,4,5,E,25\n"), "sheet.turn_log");
    EXPECT_EQ(reading(header + turns + "1,Beto,12345,E,20\n"), "sheet.log_repeated_row line=6 row=E name=Beto");
    EXPECT_THAT(reading(header + turns + "2,Ana,12345,E,40\n"), StartsWith("sheet.impossible_score line=6"));
}

TEST_F(SheetReader, SaysWhichRulesWouldFit) {
    const std::string sixty = changed("50", "60");
    EXPECT_THAT(reading(sixty), ::testing::EndsWith("fit=sheet.fits_rules"));
    EXPECT_THAT(reading(clean_sheet, {{.generala_points = 60}}), ::testing::EndsWith("fit=sheet.fits_classic"));
    EXPECT_THAT(reading(changed("12", "13")), ::testing::EndsWith("fit="));
    EXPECT_EQ(parsed(sixty, {.fit_rules = true}).sheet.rules(), generala::Rules{.generala_points = 60});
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
