// The versions of a saved game of Generala, and the remembered house rules.
#include "storage/generala/record.hpp"

#include <gmock/gmock.h>

#include "storage/generala/family_rules.hpp"
#include "storage/generala/move_text.hpp"
#include "storage/stored_json.hpp"
#include "support/data_folder.hpp"

namespace sobremesa::storage {
namespace {

/// A game of `players` with real dice after these moves, which must be legal.
GeneralaRecord record_after(std::initializer_list<const char*> texts, int players = 3, generala::Rules rules = {}) {
    GeneralaRecord record{"2026-01-02 03:04", {{}, rules, true}, 7, generala::GameLog(rules, players)};
    for (const char* text : texts) EXPECT_TRUE(record.log.play(parse_move(text).value())) << text;
    record.identity = {"a1", 0, 1};
    record.table.seats.resize(record.game().sheet().players());
    return record;
}

/// The record's stored fields, after checking that they read back as it.
Json stored_fields(const GeneralaRecord& record) {
    EXPECT_EQ(read_generala_record({1, "1.json", to_text(record)}), record) << to_text(record);
    return parse_json(to_text(record));
}

/// The game in a file of version 1 that ends with these fields.
GeneralaRecord version_1_with(const std::string& fields) {
    return read_generala_record(
        {1, "1.json",
         R"({"version":1,"started":"2026-01-02 03:04","seats":[{"name":"","level":0},{"name":"","level":0}],)"
         R"("doble":true,"ace_straight":true,"real_dice":true,"tutor":false,"seed":7,)" +
             fields + '}'});
}

TEST(GeneralaRecord, ItsMovesAreReadAsJsonHoweverTheyAreLaidOut) {
    const GeneralaRecord record = record_after({"roll 23334", "keep 333", "roll 13336", "score 3", "skip"});
    const std::string text = to_text(record);
    EXPECT_EQ(text, to_stored_json(to_fields(record)));
    const auto read_with = [&](std::string_view part, std::string_view other) {
        return read_generala_record({1, "1.json", std::string(text).replace(text.find(part), part.size(), other)});
    };
    EXPECT_EQ(read_generala_record({1, "1.json", parse_json(text).dump(2)}), record);
    EXPECT_EQ(read_with("score 3", R"(score\u0020treses)"), record);
    EXPECT_EQ(read_with(R"("skip"])", R"("skip"],"note":["mine"])"), record);
    EXPECT_EQ(read_with(R"(,"moves")", R"(,"moves":["skip"],"moves")"), record);
    for (const char* end :
         {R"("skip",]})", R"("skip"})", R"("skip]})", R"("skip"]}})", R"("skip",3]})", R"("skip","]})"})
        EXPECT_THROW(std::ignore = read_with(R"("skip"]})", end), DamagedFile) << end;
}

TEST(GeneralaRecord, Version1IsReadWithItsResignationAndKeepsItsIdentityOnceWritten) {
    const GeneralaRecord old =
        version_1_with(R"("resigned":true,"moves":["roll 23334","score 3","write F 30","roll 12346","keep "])");
    EXPECT_EQ(old.log, record_after({"roll 23334", "score 3", "write F 30", "roll 12346", "keep ", "resign 0"}, 2,
                                    {true, generala::Straight::ace})
                           .log);
    EXPECT_EQ(old.identity.id, version_1_with(R"("resigned":false,"moves":[])").identity.id);
    EXPECT_EQ(stored_fields(old)["id"], old.identity.id);
}

TEST(GeneralaRecord, ACorrectionInVersion1CanStillBeUndoneUnlessAHandHasChangedTheMoves) {
    const std::string log = R"("resigned":false,"log":["roll 22555","score F","write E 20","correct 0 F P 40"],)";
    EXPECT_THAT(move_texts(version_1_with(log + R"("moves":["write P 40","write E 20"])")), ::testing::SizeIs(4));
    EXPECT_EQ(version_1_with(log + R"("moves":["write P 45","write E 20"])").game().sheet().total(0), 45);
}

TEST(GeneralaRecord, AnyGameIsWrittenInTheOneVersion) {
    for (const GeneralaRecord& record :
         {record_after({}), record_after({"write F 30", "arrive", "skip"}), record_after({"withdraw 2", "return 2"}),
          record_after({"resign 1"}), record_after({}, 7), record_after({"write G 60"}, 2, {.generala_points = 60})}) {
        EXPECT_EQ(stored_fields(record)["version"], 3);
    }
}

TEST(GeneralaRecord, NonsenseIsDamage) {
    const Json sound = stored_fields(record_after({"skip"}));
    for (const char* change :
         {R"({"rules":"G=0"})", R"({"rules":5})", R"({"id":""})", R"({"revision":-1})", R"({"moves":["withdraw 3"]})",
          R"({"moves":["arrive","arrive"]})", R"({"first_column":3})", R"({"moves":["dance"]})"}) {
        Json edited = sound;
        edited.update(parse_json(change));
        EXPECT_EQ(testing::failure_of([&] { std::ignore = read_generala_record({1, "1.json", edited.dump()}); }),
                  "file.damaged")
            << change;
    }
}

TEST(FamilyRules, AreKeptLatestFirstAndNamedOnesForEver) {
    const testing::DataFolder folder;
    const generala::Rules ours{.generala_points = 55};
    remember_rules(folder.dir, {"", {.doble = true}});
    EXPECT_THAT(read_family_rules(folder.dir), ::testing::IsEmpty());
    remember_rules(folder.dir, {"", ours});
    remember_rules(folder.dir, {"ABUELA", {.served = 10}});
    remember_rules(folder.dir, {"Abuela", ours});
    remember_rules(folder.dir, {"", ours});
    EXPECT_THAT(read_family_rules(folder.dir),
                ::testing::ElementsAre(FamilyRules{"Abuela", ours}, FamilyRules{"", {.served = 10}}));
    for (int points = 100; points < 122; ++points) {
        remember_rules(folder.dir, {"", {.poker_points = points}});
        remember_rules(folder.dir, {std::to_string(points), {.full_points = points}});
    }
    EXPECT_EQ(read_family_rules(folder.dir).size(), 20U + 22U + 1U);
    EXPECT_EQ(read_family_rules(folder.dir).back().name, "Abuela");
}

}  // namespace
}  // namespace sobremesa::storage
