// What brings a player back, through the calls: the puzzles of the day, the courses' drills, and the explorer.
#include "connect4/course/repertoire.hpp"
#include "connect4/rules/notation.hpp"
#include "service/household.hpp"
#include "sessions/connect4/daily.hpp"
#include "sessions/generala/tasks.hpp"
#include "storage/merge/merge.hpp"

namespace sobremesa::testing {
namespace {

/// Ana, from one day to the next.
class ComingBack : public AtHome {
public:
    sessions::Day day = 0;

    /// A call in her name.
    Json ask(const std::string& name, Json fields = Json::object()) {
        fields.emplace("nick", "Ana");
        return ana.call(name, fields);
    }
    /// Lets some days pass.
    void sleep(int days) {
        home.scheduler.advance(std::chrono::days(days));
        day += days;
    }
    /// The name of today's puzzles.
    [[nodiscard]] std::string daily() const { return "daily/" + sessions::day_text(day); }
    /// Plays a column in an exercise of Conecta 4.
    Json drop(const Json& exercise, int column, const Json& played = "-") {
        return ask("conecta4/answer", {{"exercise", exercise}, {"column", column}, {"played", played}});
    }
    /// A column that does not solve today's Conecta 4.
    [[nodiscard]] int wrong_column() const {
        const connect4::Problem problem = sessions::connect4_daily(day).problem.value();
        const std::vector<int> open = problem.position().open_columns();
        return open[open[0] == problem.solution[0] ? 1 : 0];
    }
    /// Solves it.
    void solve_connect4() {
        const connect4::Moves solution = sessions::connect4_daily(day).problem.value().solution;
        Json said{{"played", "-"}};
        for (std::size_t index = 0; index < solution.size(); index += 2)
            said = drop(daily(), solution[index], said["played"]);
        EXPECT_TRUE(said["done"] == true && said["right"] == true) << said;
    }
    /// Answers a task of Generala with its best option, or its worst.
    Json choose(const sessions::GeneralaTask& task, bool is_best, const char* nick = "Ana") {
        const std::vector<generala::Option> options = task.exercise().ranked.options;
        const generala::Choice choice = (is_best ? options.front() : options.back()).choice;
        Json fields{{"exercise", task.name()}, {"nick", nick}};
        if (const auto* kept = std::get_if<generala::Dice>(&choice)) {
            fields["keep"] = to_string(*kept);
        } else {
            fields["row"] = label_of(std::get<generala::Row>(choice));
        }
        return ask("generala/task", fields)["result"];
    }
    /// The course's column in a drill.
    static int column_of(const Json& drill) {
        const std::string name = drill["exercise"];
        const connect4::Moves moves = connect4::parse_moves(name.substr(name.rfind('/') + 1)).value();
        return connect4::Repertoire::built_in().move_after(moves).columns.front();
    }
    /// Answers every card of a round rightly, and gives their names.
    std::vector<std::string> go_round(const std::string& round) {
        std::vector<std::string> names;
        for (bool has_more = true; has_more && names.size() < 30;) {
            const Json drill =
                ask("conecta4/exercise", {{"exercise", round}, {"after", names.empty() ? "" : names.back()}});
            names.push_back(drill["exercise"]);
            has_more = drop(drill["exercise"], column_of(drill))["more"];
        }
        return names;
    }
    /// How many of that course's cards are due.
    int cards_due() { return ask("conecta4/path")["due"]; }
};

TEST_F(ComingBack, TheDaysPuzzlesAreTheSameInEveryHomeAndNewEachDay) {
    Household other;
    other.settings.seed = 99;
    other.restart();
    Device stranger(other, "stranger");
    for (const char* call : {"conecta4/exercise", "generala/task"})
        EXPECT_EQ(ask(call, {{"exercise", daily()}}), stranger.call(call, {{"exercise", daily()}, {"nick", "Zoe"}}));
    std::set<Json> boards;
    for (int days = 0; days < 7; ++days, sleep(1)) {
        const Json puzzle = ask("conecta4/exercise", {{"exercise", daily()}});
        EXPECT_EQ(puzzle["theme"], nullptr);
        boards.insert(puzzle["board"]);
        boards.insert(ask("generala/task", {{"exercise", daily()}})["sheet"]);
    }
    EXPECT_EQ(boards.size(), 14U);
}

TEST_F(ComingBack, AStreakGrowsByTheDayAndEndsWithADayLostOrLeftOut) {
    EXPECT_EQ(ask("conecta4/today")["share"], nullptr);
    solve_connect4();
    sleep(1);
    EXPECT_EQ(ask("conecta4/today")["streak"], 1);
    drop(daily(), wrong_column());
    ask("conecta4/answer", {{"exercise", daily()}, {"column", wrong_column()}, {"again", true}});
    solve_connect4();
    EXPECT_EQ(ask("conecta4/today")["share"], "Sobremesa · Conecta 4 · 1970-01-02\n🟥🟩⬜ Racha: 2 días.");
    sleep(2);
    EXPECT_EQ(ask("conecta4/today")["streak"], 0);
    solve_connect4();
    sleep(1);
    for (const bool is_last : {false, false, true}) EXPECT_EQ(drop(daily(), wrong_column())["done"], is_last);
    solve_connect4();
    const Json lost = ask("conecta4/today");
    EXPECT_EQ(lost["share"], "Sobremesa · Conecta 4 · 1970-01-05\n🟥🟥🟥");
    EXPECT_EQ(lost["best_text"], "Tu mejor racha: 2 días.");
    EXPECT_EQ(ask("conecta4/exercise", {{"theme", "centre"}})["rating"], storage::first_rating);
}

TEST_F(ComingBack, GeneralasStreakIsEachPersonsAndFollowsAChangeOfName) {
    EXPECT_EQ(choose({day}, false)["done"], false);
    EXPECT_EQ(choose({day}, true)["right"], true);
    EXPECT_EQ(ask("generala/today", {{"nick", "Luis"}})["done"], false);
    ask("generala/task", {{"exercise", daily()}, {"nick", "Luis"}, {"give_up", true}});
    choose({day}, true, "Luis");
    EXPECT_EQ(ask("generala/today", {{"nick", "Luis"}})["solved"], false);
    EXPECT_EQ(host.call("rename", {{"from", "Ana"}, {"to", "Anita"}})["status"], 200);
    sleep(1);
    choose({day}, true, "anita");
    EXPECT_EQ(ask("generala/today", {{"nick", "Anita"}})["streak"], 2);
    EXPECT_EQ(host.call("names")["names"].size(), 2U);
}

TEST_F(ComingBack, StreaksAndDrillsOfTwoDevicesAreJoined) {
    solve_connect4();
    choose({day}, true);
    go_round("drill/4");
    Household other;
    other.scheduler.advance(std::chrono::days(1));
    const auto calendar = [&] { return other.scheduler.date(); };
    const sessions::Connect4Player twin(other.dir, storage::Nick::typed("Ana"));
    twin.log_in();
    routine_of(twin, calendar).note_day(1, sessions::Answered::right);
    sessions::generala_routine(other.dir, "Ana", calendar).note_day(1, sessions::Answered::right);
    for (int times = 0; times < 2; ++times) std::ignore = storage::merge_into(other.dir, home.dir.root);
    Device there(other, "ana");
    EXPECT_EQ(there.call("generala/today", {{"nick", "Ana"}})["streak"], 2);
    const Json today = there.call("conecta4/today", {{"nick", "Ana"}});
    EXPECT_EQ(today["streak"], 2);
    EXPECT_EQ(today["due"][0]["count"], connect4::Repertoire::built_in().chapter(4).size());
}

TEST_F(ComingBack, ACardComesBackAtGrowingIntervalsAndFromTheOtherSide) {
    const std::vector<std::string> cards = go_round("drill/4");
    const int count = static_cast<int>(cards.size());
    EXPECT_EQ(cards.front(), "drill/4/333330");
    EXPECT_EQ(ask("conecta4/path")["chapters"][3]["learnt"], true);
    EXPECT_EQ(go_round("drill/4").size(), cards.size());  // Practice before its time moves nothing.
    for (const int rest : {1, 3, 7, 21, 60, 60}) {
        sleep(rest - 1);
        EXPECT_EQ(cards_due(), 0) << rest;
        sleep(1);
        EXPECT_EQ(cards_due(), count) << rest;
        const std::string first = go_round("drill/due").front();
        if (rest <= 3) EXPECT_EQ(first, rest == 1 ? "drill/due/333336" : "drill/due/333330");
    }
}

TEST_F(ComingBack, AMissedCardIsKnownOnlyWhenItComesRoundAgain) {
    const Json wrong = drop("drill/4/333330", 0);
    EXPECT_THAT(wrong["text"].get<std::string>(), ::testing::HasSubstr("de las que se recuerdan"));
    EXPECT_EQ(wrong["done"], false);
    EXPECT_THAT(drop("drill/4/333330", 4)["text"].get<std::string>(), ::testing::StartsWith("Recuerda la 4"));
    EXPECT_EQ(cards_due(), 1);
    drop("drill/due/333330", 4);
    EXPECT_EQ(cards_due(), 0);
}

TEST_F(ComingBack, EveryCardHasItsReasonAndShowsItsMove) {
    const connect4::Repertoire& course = connect4::Repertoire::built_in();
    for (int chapter = 1; chapter <= course.chapters(); ++chapter) {
        int number = 0;
        for (const connect4::Card& card : course.chapter(chapter)) {
            const Json remark = ask("conecta4/card", {{"chapter", chapter}, {"card", ++number}})["remark"];
            const int column = card.column.value_or(connect4::ruling_on(card.moves).columns.front());
            EXPECT_EQ(remark["diagram"]["discs"][0]["column"], column);
            EXPECT_THAT(remark["text"].get<std::string>(),
                        ::testing::StartsWith((card.column ? "Recuerda la " : "La ") + std::to_string(column)));
        }
    }
}

TEST_F(ComingBack, ARehearsalChecksEachMoveUpToTheFour) {
    const Json exercise = ask("conecta4/exercise", {{"exercise", "rehearsal"}})["exercise"];
    EXPECT_THAT(drop(exercise, 0)["text"].get<std::string>(), ::testing::StartsWith("Con la 0 ya no ganas"));
    Json said{{"played", "-"}, {"done", false}};
    while (said["done"] == false) {
        const connect4::Moves moves = connect4::parse_moves(said["played"].get<std::string>()).value();
        said = drop(exercise, connect4::Repertoire::built_in().move_after(moves).columns.back(), said["played"]);
        ASSERT_EQ(said["right"], true) << said;
    }
    EXPECT_EQ(said["board"]["discs"].back()["winning"], true);
    EXPECT_EQ(drop(exercise, 0, "333330")["right"], false);
    EXPECT_EQ(cards_due(), 1);
}

TEST_F(ComingBack, ARuleOfThumbComesBackWithAnotherExercise) {
    const auto rule = [&] { return ask("generala/course")["parts"][0]["rules"][0]; };
    EXPECT_THAT(rule()["worth"].get<std::string>(), ::testing::HasSubstr("victorias más cada 100 partidas"));
    EXPECT_EQ(choose(sessions::course_task_named(rule()["exercise"].get<std::string>()).value(), true)["right"], true);
    EXPECT_EQ(rule()["learnt"], true);
    sleep(1);
    EXPECT_EQ(rule()["exercise"], "course/bare-trio/2");
    EXPECT_EQ(ask("generala/today")["due"][0]["text"], "1 repaso del curso");
}

TEST_F(ComingBack, TheExplorerCountsOwnGamesInAMirrorAndTheFirstScreenTheirMistakes) {
    ask("conecta4/player", {{"size", "7x6"}});
    ana.drop(ask("conecta4/new", {{"level", 0}}), "61615101");
    const auto opening = [&](const char* moves) {
        return ask("conecta4/opening", {{"size", "7x6"}, {"moves", moves}});
    };
    EXPECT_EQ(opening("05")["branches"],
              Json::parse(R"([{"column": 0, "details": ["1 partida tuya: ganaste 0, empataste 0, perdiste 1"]}])"));
    const Json known = opening("333336");
    EXPECT_EQ(known["name"], "Amarillo se va al borde");
    EXPECT_EQ(known["chapter"], 4);
    EXPECT_EQ(known["branches"], Json::parse(R"([{"column": 2, "details": ["la jugada del curso"]}])"));
    EXPECT_EQ(opening("33333")["branches"].size(), 7U);
    ask("conecta4/review");
    EXPECT_EQ(ask("conecta4/today")["due"][0]["kind"], "mistakes");
}

TEST_F(ComingBack, WhatIsNoDayOrNoExerciseIsRefused) {
    for (const char* date : {"1970-02-30", "1970-1-1", "hoy", "", "99999999-01-01"})
        EXPECT_EQ(ask("generala/today", {{"date", date}})["status"], 400) << date;
    EXPECT_EQ(ask("conecta4/today", {{"date", "1970-01-02"}})["status"], 200);
    EXPECT_EQ(ask("conecta4/exercise", {{"exercise", "daily/1970-01-03"}})["error"], "daily.not_today");
    for (const char* name : {"drill/0", "drill/99", "drill/4/33", "drill/x", "drill/", "rehearsals", "rehearsal/1/3"})
        EXPECT_EQ(ask("conecta4/exercise", {{"exercise", name}})["status"], 409) << name;
    EXPECT_EQ(drop("drill/4", 3)["status"], 409);
    EXPECT_EQ(drop("drill/1/333333", 3)["status"], 422);
    for (const char* played : {"00", "3", "39"}) EXPECT_EQ(drop("rehearsal/1", 3, played)["status"], 400) << played;
    EXPECT_EQ(ask("conecta4/card", {{"chapter", 4}, {"card", 99}})["status"], 400);
    EXPECT_EQ(ask("generala/task", {{"exercise", "course/bare-trio/6"}})["status"], 409);
}

}  // namespace
}  // namespace sobremesa::testing
