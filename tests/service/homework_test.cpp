// Homework on a class's server, and between devices that have only the site.
#include "service/household.hpp"
#include "storage/archive/transfer.hpp"
#include "storage/game_link.hpp"

namespace sobremesa::testing {
namespace {

using ::testing::HasSubstr;

/// A teacher who has set the lesson on defence, and a pupil's own device elsewhere.
class Homework : public AtHome {
public:
    Json id = host.call(
        "homework/set",
        {{"game", "conecta4"}, {"title", "Lunes"}, {"lessons", "defence"}, {"names", "Zoe\r\n\r\nána\n"}})["homework"];
    Household elsewhere;
    Device far{elsewhere, service::only_device, true};

    /// The teacher's table.
    Json results() { return host.call("homework/results", {{"homework", id}}); }
    /// Has a pupil begin, by the link.
    Json begin(Device& device, const std::string& name) {
        return device.call("homework/open", {{"link", results()["link"]}, {"name", name}, {"begin", true}});
    }
    /// Makes a pupil's step in an exercise.
    Json step(Device& device, const std::string& name, int number, const std::string& word) {
        return device.call("homework/exercise", {{"homework", id}, {"name", name}, {"number", number}, {"step", word}});
    }
    /// The right column of an exercise, as the teacher's try shows it, or else a wrong one.
    std::string column(int number, bool is_right = true) {
        const Json view = host.call("homework/exercise", {{"homework", id}, {"number", number}, {"step", "?"}})["view"];
        const std::string right = view["attempt"]["played"].get<std::string>().substr(0, 1);
        const Json& open = view["board"]["open"];
        return is_right ? right : open[open[0].dump() == right ? 1 : 0].dump();
    }
    /// Has the teacher take in what the far pupil has done, after a `change` to the link's fields.
    Json collect(const std::string& name, const std::function<void(Json&)>& change = [](Json& /*fields*/) {}) {
        Json fields = Json::parse(storage::text_in_link(begin(far, name)["hand_in"].get<std::string>()));
        change(fields);
        return host.call("homework/collect", {{"link", storage::link_to(fields)}, {"homework", id}});
    }
};

TEST_F(Homework, TheTeacherSeesWhoDidWhatAndTheHardestAfterARestart) {
    begin(ana, "Ana");
    begin(luis, "@Luis; hijo");
    step(ana, "Ana", 0, column(0));
    step(luis, "@Luis; hijo", 0, "?");
    step(ana, "ANA", 2, column(2, false));
    home.restart();
    EXPECT_EQ(step(ana, "Ana", 2, column(2))["done"], true);
    EXPECT_EQ(step(ana, "Ana", 2, column(2))["error"], "homework.over");
    EXPECT_EQ(results()["hardest"], Json::parse("[2, 0]"));
    EXPECT_THAT(results()["csv"].get<std::string>(),
                ::testing::EndsWith("\r\n\"'@Luis; hijo\";1;0;0;Vio la solución;;\r\n"
                                    "Ana;2;2;1;A la primera;;Tras 1 fallo\r\nZoe;0;0;0;;;\r\n"));
}

TEST_F(Homework, AGuestSeesOnlyTheirOwnWork) {
    begin(ana, "Ana");
    step(ana, "Ana", 0, "?");
    const Json fields{{"homework", id}, {"id", id}, {"number", 0}, {"link", begin(ana, "Ana")["hand_in"]}};
    for (const char* name :
         {"homework/results", "homework/set", "homework/collect", "homework/exercise", "class/delete"})
        EXPECT_EQ(luis.call(name, fields)["status"], 403) << name;
    EXPECT_EQ(step(luis, "Ana", 0, "?")["error"], "homework.not_begun");
    EXPECT_EQ(begin(luis, "Ana")["pupil"]["done"], 0);
    EXPECT_EQ(results()["pupils"][1]["name"], "Ana (2)");
}

TEST_F(Homework, AStepThatIsSentTwiceIsOneMistake) {
    begin(ana, "Ana");
    const Json fields{{"homework", id}, {"name", "Ana"}, {"number", 0}, {"steps", ""}, {"step", column(0, false)}};
    for (int time = 0; time < 2; ++time) EXPECT_EQ(ana.call("homework/exercise", fields)["status"], 200);
    for (const char* wrong : {"9", "x", "-1", "123456789"}) EXPECT_NE(step(ana, "Ana", 0, wrong)["status"], 200);
    EXPECT_EQ(results()["exercises"][0]["wrong"], 1);
}

TEST_F(Homework, WhatIsHandedInIsJudgedAgainAndOnlyEverAdds) {
    begin(far, "Eva");
    step(far, "Eva", 0, column(0, false));
    EXPECT_THAT(collect("Eva")["text"], HasSubstr("recibida"));
    EXPECT_THAT(collect("Eva")["text"], HasSubstr("nada nuevo"));
    EXPECT_THAT(collect("Eva", [&](Json& link) { link["done"][2] = column(0) + ' '; })["text"],
                HasSubstr("nada nuevo"));
    step(far, "Eva", 0, column(0));
    collect("Eva");
    EXPECT_EQ(results()["pupils"][1]["marks"][0], Json::parse(R"({"mark": "solved", "wrong": 1})"));
}

TEST_F(Homework, AnUnsoundLinkStoresNothing) {
    const Json before = results();
    const auto with = [&](const char* list, int place, const Json& word) {
        return collect("Eva", [&](Json& link) { link[list][place] = word; })["error"];
    };
    EXPECT_EQ(with("done", 2, "? 3"), "homework.forged");
    EXPECT_EQ(with("done", 3, "77"), "homework.forged");
    EXPECT_EQ(with("done", 0, "../x"), "link.damaged");
    EXPECT_EQ(with("done", 5, ""), "link.damaged");
    EXPECT_EQ(with("done", 1, 7), "link.damaged");
    EXPECT_FALSE(with("done", 1, "Eva\x1b").is_null());
    EXPECT_EQ(with("set", 4, "course/centre/1"), "homework.of_another");
    EXPECT_EQ(with("set", 1, "chess"), "advice.bad_field");
    EXPECT_EQ(host.call("homework/collect", {{"link", "AAAA"}})["error"], "link.damaged");
    EXPECT_EQ(results(), before);
    EXPECT_EQ(host.call("class/list")["homework"].size(), 1);
}

TEST_F(Homework, TheListIsNewestFirstWhateverItsTitlesHoldAndStopsAtMost) {
    const std::vector<std::string> titles{"],[", R"(a"],[1,"b)", "Borrada", "Viernes"};
    for (const std::string& title : titles) {
        const Json made = host.call("homework/set", {{"game", "conecta4"}, {"title", title}, {"lessons", "defence"}});
        if (title == "Borrada") host.call("class/delete", {{"id", made["homework"]}});
    }
    const auto listed = [&](int most, bool has_more) {
        const Json list = host.call("class/list", {{"most", most}});
        EXPECT_EQ(list["more"], has_more);
        std::vector<std::string> found;
        for (const Json& line : list["homework"]) found.push_back(line["title"]);
        return found;
    };
    EXPECT_THAT(listed(4, false), ::testing::ElementsAre("Viernes", titles[1], titles[0], "Lunes"));
    EXPECT_THAT(listed(2, true), ::testing::ElementsAre("Viernes", titles[1]));
}

TEST_F(Homework, ALinkCannotSetWhatIsNoPuzzle) {
    for (const auto& [game, name] : std::vector<std::pair<std::string, std::string>>{
             {"conecta4", "mistake/1/1"},
             {"conecta4", "puzzle/defence/7x6/0000000"},
             {"generala", "1/12345/-/-/-/-/-/-/-/-/-/-/-/-/-/-/-/-/-/-/-/-"},
             {"generala", "1/12345/0/0/0/0/0/0/0/0/0/-/-/-/-/-/-/-/-/-/-/-"},
             {"generala", "4/12345/0/0/0/0/0/0/0/0/0/-/0/0/0/0/0/0/0/0/0/-"},
             {"generala", "1/12345/7/0/0/0/0/0/0/0/0/-/0/0/0/0/0/0/0/0/0/-"}}) {
        const std::string link = storage::link_to({{"set", {"homework", game, "T", "1", name}}});
        EXPECT_EQ(ana.call("homework/open", {{"link", link}, {"name", "Ana"}, {"begin", true}})["status"], 404);
        id = far.call("homework/open", {{"link", link}, {"name", "Eva"}, {"begin", true}})["homework"];
        EXPECT_EQ(step(far, "Eva", 0, "?")["error"], "homework.unknown_exercise") << name;
    }
}

TEST_F(Homework, PuzzlesAreTheSameOnEveryDevice) {
    for (const char* game : {"conecta4", "generala"}) {
        id = host.call("homework/set", {{"game", game}, {"title", "Martes"}, {"puzzles", 2}})["homework"];
        EXPECT_EQ(begin(far, "Eva")["count"], 2);
        begin(ana, "Ana");
        for (const int number : {0, 1}) {
            EXPECT_EQ(step(far, "Eva", number, "?"), step(ana, "Ana", number, "?"));
            EXPECT_EQ(results()["exercises"][number]["tried"], 1);
        }
    }
    EXPECT_EQ(host.call("homework/set", {{"game", "generala"}, {"title", "Nada"}})["error"], "homework.how_many");
}

TEST_F(Homework, CopiesMergeEitherWayAndADeletionTravels) {
    const auto send = [](Household& from, Household& to) {
        return import_archive(to.dir, export_folder(from.dir, {.tm_mday = 1, .tm_year = 120})).classes;
    };
    begin(ana, "Ana");
    EXPECT_EQ(send(home, elsewhere), 1);
    step(ana, "Ana", 0, "?");
    begin(far, "Eva");
    EXPECT_EQ(send(elsewhere, home) + send(home, elsewhere), 2);
    EXPECT_EQ(send(home, elsewhere), 0);
    EXPECT_EQ(far.call("homework/results", {{"homework", id}}), results());
    EXPECT_EQ(results()["pupils"].size(), 3);
    host.call("class/delete", {{"id", id}});
    far.call("homework/open", {{"homework", id}, {"name", "Olga"}, {"begin", true}});
    send(elsewhere, home);
    EXPECT_EQ(results()["error"], "class.gone");
}

}  // namespace
}  // namespace sobremesa::testing
