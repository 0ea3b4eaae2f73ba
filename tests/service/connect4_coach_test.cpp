// Conecta 4's coach through the API: reviews, hints, mistakes, puzzles and the course.
#include "service/household.hpp"

namespace sobremesa::testing {
namespace {

using ::testing::HasSubstr;

class Connect4Coach : public AtHome {
public:
    /// Ana's board is small, so that all is proved at once.
    Connect4Coach() { ana.call("conecta4/player", {{"nick", "Ana"}, {"size", "5x4"}}); }

    /// A game in which Ana plays both sides.
    Json played(std::string_view columns) {
        return ana.drop(ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 0}}), columns);
    }

    /// A call about Ana.
    Json ask(const std::string& name, Json fields = Json::object()) {
        fields["nick"] = "Ana";
        return ana.call("conecta4/" + name, fields);
    }
};

TEST_F(Connect4Coach, AReviewOpensWithASummaryThatMentionsAResignation) {
    const Json state = played("414131");
    ana.move(ana.drop(state, "0"), "resign", {{"seat", 0}});
    const Json review = ask("review");
    EXPECT_EQ(review["summary"][0], "Ana se rindió.");
    EXPECT_EQ(review["decisive"], 2);
    EXPECT_EQ(review["lesson"], 6);
    EXPECT_EQ(review["moments"][0], 6);
    EXPECT_EQ(review["theme"], "defence");
    EXPECT_EQ(review["moves"][6]["diagrams"][0]["cells"], Json::parse(R"([{"column": 1, "row": 3}])"));
    EXPECT_EQ(ask("review", {{"first_look", true}})["summary"][0], "Ana se rindió.");
}

TEST_F(Connect4Coach, TheLessonIsServedFirstAndUntilItIsAnswered) {
    played("41413101");
    const Json exercise = ask("exercise")["exercise"];
    EXPECT_EQ(exercise, "mistake/1/6");
    const Json wrong = ask("answer", {{"exercise", exercise}, {"column", 4}});
    EXPECT_THAT(wrong["text"].get<std::string>(), HasSubstr("Amarillo puede conectar cuatro"));
    const Json solution = ask("answer", {{"exercise", exercise}});
    EXPECT_EQ(solution["right"], false);
    EXPECT_EQ(ask("exercise", {{"restart", true}})["exercise"], exercise);
    const Json repeated = ask("answer", {{"exercise", exercise}, {"column", solution["board"]["discs"][6]["column"]}});
    EXPECT_EQ(repeated["done"], true);
    EXPECT_THAT(repeated["text"].get<std::string>(), HasSubstr("otro día"));
    EXPECT_NE(ask("exercise", {{"restart", true}})["exercise"], exercise);
}

TEST_F(Connect4Coach, APuzzleIsPlayedOutThroughAnotherTabAndARestartAndCountsOnce) {
    const Json puzzle = ask("exercise", {{"exercise", "puzzle/forcing-moves/7x6/6251342231"}});
    Json answer{{"played", "-"}};
    for (const int column : {4, 3, 2}) {
        EXPECT_EQ(ask("exercise", {{"theme", "open-three"}})["theme"], "open-three");
        home.restart();
        answer = ask("answer", {{"exercise", puzzle["exercise"]}, {"played", answer["played"]}, {"column", column}});
        EXPECT_EQ(answer["right"], true);
        EXPECT_EQ(answer["done"], column == 2);
    }
    EXPECT_EQ(answer["board"]["ending"], "¡Rojo conecta cuatro y gana!");
    EXPECT_GT(answer["rating"], puzzle["rating"]);
    EXPECT_EQ(ask("answer", {{"exercise", puzzle["exercise"]}, {"column", 0}})["rating"], answer["rating"]);
}

TEST_F(Connect4Coach, AWrongAnswerIsShownItsRefutationAndLowersTheRating) {
    const Json answer = ask("answer", {{"exercise", "puzzle/open-three/7x6/3346"}, {"column", 0}});
    EXPECT_EQ(answer["done"], false);
    EXPECT_EQ(answer["diagram"]["discs"].size(), 2);
    EXPECT_LT(answer["rating"], 1000);
}

TEST_F(Connect4Coach, ARightDefenceDrawsThePlayersMoveAndKeepsTheLosingOneAside) {
    const Json shown = ask("answer", {{"exercise", "course/defence/1"}});
    const Json column = shown["board"]["discs"].back()["column"];
    for (const Json& answer : {shown, ask("answer", {{"exercise", "course/defence/1"}, {"column", column}})}) {
        EXPECT_EQ(answer["diagram"]["discs"][0]["column"], column);
        EXPECT_NE(answer["warning"]["discs"][0]["column"], column);
    }
}

TEST_F(Connect4Coach, AWrongAnswerInALessonIsToldInItsTerms) {
    for (const auto& [exercise, terms] : {std::pair("course/centre/1", "el centro"),
                                          {"course/open-three/1", "los dos extremos libres"},
                                          {"course/stacked-threats/1", "una amenaza sobre otra"}}) {
        EXPECT_THAT(ask("answer", {{"exercise", exercise}, {"column", 0}})["text"].get<std::string>(),
                    HasSubstr(terms));
    }
    const Json missed = ask("answer", {{"exercise", "course/open-three/1"}, {"played", "24"}, {"column", 6}});
    EXPECT_THAT(missed["text"].get<std::string>(), HasSubstr("ya podías conectar cuatro"));
}

TEST_F(Connect4Coach, AnExerciseWhoseSolutionWasShownIsNotSolvedByRepeatingIt) {
    ask("answer", {{"exercise", "course/centre/1"}});
    home.restart();
    const Json repeated = ask("answer", {{"exercise", "course/centre/1"}, {"column", 3}});
    EXPECT_THAT(repeated["text"].get<std::string>(), HasSubstr("otro día"));
    EXPECT_EQ(ask("course", {{"theme", "centre"}})["lesson"]["progress"], "resueltos: 0 de 3");
    ask("answer", {{"exercise", "course/centre/2"}, {"column", 3}});
    ask("answer", {{"exercise", "course/centre/2"}});
    EXPECT_EQ(ask("course", {{"theme", "centre"}})["lesson"]["progress"], "resueltos: 1 de 3");
}

TEST_F(Connect4Coach, AFirstPuzzleIsSmallAndAMixedOneNamesItsThemeOnlyAtTheEnd) {
    ask("player", {{"size", "10x10"}});
    const Json first = ask("exercise", {{"theme", "any"}});
    EXPECT_EQ(first["board"]["columns"], 7);
    EXPECT_EQ(first["text"], "Problema: juega Rojo y gana en 2.");
    EXPECT_THAT(first["label"].get<std::string>(), ::testing::StartsWith("Dificultad"));
    EXPECT_EQ(first["theme"], nullptr);
    EXPECT_THAT(first["exercise"].get<std::string>(), ::testing::StartsWith("puzzle/any-attack/7x6/"));
    EXPECT_EQ(ask("exercise", {{"exercise", first["exercise"]}}), first);
    const auto label_after = [&](Json fields) {
        fields["exercise"] = "puzzle/open-three/7x6/3346";
        return ask("answer", fields)["label"].get<std::string>();
    };
    EXPECT_THAT(label_after({{"column", 0}}), ::testing::StartsWith("Dificultad"));
    EXPECT_THAT(label_after(Json::object()), ::testing::StartsWith("Tema: el tres abierto"));
    const Json chosen = ask("exercise", {{"theme", "open-three"}});
    EXPECT_THAT(chosen["label"].get<std::string>(), HasSubstr("el tres abierto"));
    EXPECT_EQ(ask("exercise", {{"theme", "open-three"}, {"exercise", chosen["exercise"]}}), chosen);
    EXPECT_THAT(ask("exercise", {{"theme", "any"}, {"exercise", chosen["exercise"]}})["label"].get<std::string>(),
                ::testing::StartsWith("Dificultad"));
}

TEST_F(Connect4Coach, AnAnswerThatIsOnlyToldAgainDoesNotCount) {
    EXPECT_EQ(ask("answer", {{"exercise", "course/centre/2"}, {"column", 3}, {"again", true}})["right"], true);
    EXPECT_EQ(ask("course", {{"theme", "centre"}})["lesson"]["progress"], "resueltos: 0 de 3");
}

TEST_F(Connect4Coach, ASolvedMistakeComesBackByTheSchedulersDate) {
    played("41413101");
    const Json first = ask("exercise");
    for (const Json& column : first["board"]["open"])
        ask("answer", {{"exercise", first["exercise"]}, {"column", column}});
    EXPECT_NE(ask("exercise")["exercise"], first["exercise"]);
    home.scheduler.advance(std::chrono::hours(24));
    EXPECT_EQ(ask("exercise")["exercise"], first["exercise"]);
}

TEST_F(Connect4Coach, AnAnswerNamesItsExercise) {
    const Json exercise = ask("exercise", {{"exercise", "course/defence/1"}});
    EXPECT_EQ(ask("answer", {{"column", 2}})["status"], 400);
    for (const Json& column : exercise["board"]["open"])
        ask("answer", {{"exercise", "course/defence/1"}, {"column", column}});
    const Json course = ask("course", {{"theme", "defence"}});
    EXPECT_EQ(course["lessons"].size(), 10);
    EXPECT_EQ(course["lesson"]["progress"], "resueltos: 1 de 3");
}

TEST_F(Connect4Coach, ANameOrALineThatIsNoExerciseIsRefused) {
    for (const char* name : {"", "mistake/9/0", "course/centre/0", "course/centre/4", "puzzle/defence/10x10/-",
                             "puzzle/defence/7x6/9", "puzzle/x/7x6/3346"}) {
        EXPECT_EQ(ask("answer", {{"exercise", name}})["status"], 409) << name;
    }
    for (const char* line : {"2", "99", "x"}) {
        EXPECT_EQ(ask("answer", {{"exercise", "course/open-three/1"}, {"played", line}})["status"], 400) << line;
    }
    EXPECT_EQ(ask("exercise", {{"theme", "x"}})["status"], 400);
}

TEST_F(Connect4Coach, AHintShowsEveryColumnAndWithOneOpenSaysJustThat) {
    const Json hint = ana.at(played("01010"), "advice");
    EXPECT_EQ(hint["text"], "Pista: la columna 0 impide que Ana conecte cuatro en vertical.");
    EXPECT_EQ(hint["columns"].size(), 5);
    ask("player", {{"size", "2x4"}});
    EXPECT_EQ(ana.at(played("0000"), "advice")["text"], "Pista: solo queda sitio en la columna 1.");
}

}  // namespace
}  // namespace sobremesa::testing
