// The zip's reader and writer, on sound archives and on all kinds of bad ones.
#include "worker/zip.hpp"

#include <gmock/gmock.h>

#include "support/failure.hpp"

namespace sobremesa::worker {
namespace {

using testing::failure_of;
using namespace std::string_literals;

/// How reading this zip fails.
std::string refusal_of(const std::string& zip) {
    return failure_of([&] { std::ignore = from_zip(zip); });
}

/// A zip of one small file.
std::string zip_named(const std::string& name) { return to_zip({{name, "g,4\n"}}, {}); }

/// Such a zip, with other bytes at an offset in its directory's entry.
std::string zip_with(std::size_t offset, const std::string& bytes) {
    std::string zip = zip_named("a.txt");
    return zip.replace(zip.find("PK\1\2") + offset, bytes.size(), bytes);
}

TEST(Zip, GivesBackWhatWasPut) {
    const Archive files{
        {"Iñaki_resultados.txt", "g,4\n"}, {".sobremesa/empty", ""}, {"a/b", std::string(99'999, '\0')}};
    EXPECT_EQ(from_zip(to_zip(files, {})), files);
}

TEST(Zip, ReadsNamesAsWindowsWritesThem) {
    EXPECT_EQ(from_zip(zip_named("Juegos\\I\xa4\x61ki.txt")).begin()->first, "Juegos/Iñaki.txt");
    EXPECT_EQ(from_zip(zip_named("./a//b")).begin()->first, "a/b");
    EXPECT_THAT(from_zip(zip_named("folder/")), ::testing::IsEmpty());
}

TEST(Zip, RefusesWhatLeadsOutOfTheFolder) {
    for (const std::string name : {"../a", "a/../../b", "/etc/a", R"(\a)", "C:a", R"(a\..\..\b)"}) {
        EXPECT_EQ(refusal_of(zip_named(name)), "archive.outside name=" + name);
    }
    EXPECT_EQ(refusal_of(zip_with(40, "\xff\xa1")), "archive.outside name=a.txt");  // A symbolic link.
}

TEST(Zip, SaysWhyItCannotBeRead) {
    EXPECT_EQ(refusal_of(""), "archive.not_zip");
    EXPECT_EQ(refusal_of("jugada,j1,j2\n"), "archive.not_zip");
    EXPECT_EQ(refusal_of(zip_with(8, "\1")), "archive.unsupported");
    EXPECT_EQ(refusal_of(zip_with(10, "\14")), "archive.unsupported");
    EXPECT_EQ(refusal_of(zip_with(24, "\3")), "archive.damaged");  // It holds more than it says.
    EXPECT_EQ(refusal_of(zip_with(24, "\1\0\0\2"s)), "archive.too_big megabytes=32 files=60000");
    EXPECT_THAT(refusal_of(std::string(max_archive_bytes + 1, 'P')), ::testing::StartsWith("archive.too_big"));
    EXPECT_EQ(refusal_of(to_zip({{"a", ""}, {"./a", ""}}, {})), "archive.damaged");
}

TEST(Zip, NoCutOrChangedByteGivesOtherContent) {
    const std::string zip = zip_named("a.txt");
    for (std::size_t index = 0; index < zip.size(); ++index) {
        if (index + 2 < zip.size()) {
            EXPECT_NE(refusal_of(zip.substr(0, index)), "no failure") << index;
        }
        std::string changed = zip;
        changed[index] = static_cast<char>(~changed[index]);
        if (refusal_of(changed) != "no failure") continue;
        EXPECT_EQ(from_zip(changed), from_zip(zip)) << index;
    }
}

}  // namespace
}  // namespace sobremesa::worker
