// The two catalogues agree with each other and with the code.
#include "views/catalogue.hpp"

#include <regex>
#include <set>

#include <gmock/gmock.h>

#include "support/project_files.hpp"
#include "views/phrases.hpp"

namespace sobremesa::views {
namespace {

/// The first group of every match.
std::set<std::string> matches(const std::string& text, const std::regex& pattern) {
    return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), std::sregex_token_iterator()};
}

/// Each key of a catalogue, with the placeholders of its sentence.
std::map<std::string, std::set<std::string>> placeholders_in(Language language) {
    const Catalogue catalogue(language);
    const std::regex placeholder(R"(\{([^}]*)\})");
    std::map<std::string, std::set<std::string>> placeholders;
    for (const auto& [key, sentence] : catalogue.sentences()) placeholders[key] = matches(sentence, placeholder);
    return placeholders;
}

/// Every string in the sources that looks like a key.
std::set<std::string> keys_in_sources() {
    const std::regex key(R"re("([a-z0-9_]+\.[a-z0-9_]+)")re");
    std::set<std::string> keys;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(testing::project_file("src"))) {
        const Path extension = entry.path().extension();
        if (std::set<Path>{".cpp", ".hpp", ".js", ".ts", ".tsx"}.contains(extension))
            keys.merge(matches(read_file(entry.path(), 1 << 20).value(), key));
    }
    const std::regex file_name(R"(.*\.(txt|csv|dat|json|last|bin|exe|inc|lock|x|[0-9]+))");
    std::erase_if(
        keys, [&](const std::string& text) { return std::regex_match(text, file_name) && !text.starts_with("list."); });
    return keys;
}

TEST(Catalogue, BothLanguagesHaveTheSameKeysAndPlaceholders) {
    EXPECT_THAT(placeholders_in(Language::english), ::testing::ContainerEq(placeholders_in(Language::spanish)));
}

TEST(Catalogue, HoldsTheKeysThatTheCodeUsesAndNoOthers) {
    const std::regex built_at_run_time(R"((row|grade|argument|command|voice)\..*|.*\.one|[a-z_]+)");
    std::set<std::string> keys;
    for (const auto& [key, placeholders] : placeholders_in(Language::spanish)) {
        if (!std::regex_match(key, built_at_run_time)) keys.insert(key);
    }
    std::set<std::string> used = keys_in_sources();
    std::erase_if(used, [&](const std::string& key) { return std::regex_match(key, built_at_run_time); });
    for (const std::string& key : used) EXPECT_TRUE(keys.contains(key)) << key << " is not in the catalogue";
    for (const std::string& key : keys) EXPECT_TRUE(used.contains(key)) << key << " is not used";
}

TEST(Catalogue, NoKeyIsInTwoFiles) {
    const std::regex key(R"re(\n  "([^"]+)":)re");
    std::set<std::string> seen;
    for (const auto& entry : std::filesystem::directory_iterator(testing::project_file("src/views/words/es"))) {
        for (const std::string& each : matches(read_file(entry.path(), 1 << 20).value(), key))
            EXPECT_TRUE(seen.insert(each).second) << each;
    }
    EXPECT_EQ(seen.size(), Catalogue(Language::spanish).sentences().size());
}

TEST(Catalogue, ThePagesVoiceNamesTheSidesAndNeedsNoOtherArguments) {
    auto placeholders = placeholders_in(Language::spanish);
    for (auto [key, own] : placeholders) {
        if (!key.starts_with("voice.")) continue;
        own.erase("X");
        own.erase("O");
        EXPECT_THAT(own, ::testing::IsSubsetOf(placeholders.at(key.substr(6)))) << key;
    }
    const Catalogue terminal(Language::spanish);
    const Message won{"connect4.disc_won", {{"disc", "O"}}};
    EXPECT_EQ(terminal.text(won), "O conecta cuatro y gana.");
    EXPECT_EQ(terminal.for_page().text(won), "¡Amarillo conecta cuatro y gana!");
    EXPECT_EQ(terminal.for_page().with_sides("Ana", "Luis").text({"history.won"}), "gana Ana");
}

TEST(Catalogue, ArgumentsStayText) {
    const Catalogue spanish(Language::spanish);
    EXPECT_EQ(spanish.text({"stats.title", {{"nick", "{nick}\x1b[0m"}}}), "Estadísticas de {nick}\ufffd[0m");
    EXPECT_EQ(spanish.text({"size.rows", {{"count", 1}}}), "1 fila");
    EXPECT_EQ(spanish.text(list_of(std::array{as_is("Ana"), as_is("Luis"), as_is("Iñaki")})), "Ana, Luis e Iñaki");
}

TEST(Numbers, HaveNoIdleZeros) {
    EXPECT_EQ(decimal(5.75), "5.75");
    EXPECT_EQ(decimal(100, 0), "100");
    EXPECT_EQ(decimal(-0.001), "0");
    EXPECT_EQ(percent(0.5), "50%");
}

}  // namespace
}  // namespace sobremesa::views
