// Several instances over one folder: who takes which work, and how they follow each other.
#include "worker/instance.hpp"

#include <gmock/gmock.h>

#include "storage/json.hpp"
#include "support/scratch_folder.hpp"

namespace sobremesa::worker {
namespace {

using storage::Json;
using ::testing::Contains;
using ::testing::ElementsAre;

/// An instance, and what it has told.
struct Heard {
    /// An instance with this role over the folder.
    Heard(Role role, const testing::ScratchFolder& folder)
        : instance({.role = role, .data = folder.path(), .seed = 7, .pace = std::chrono::milliseconds(0)},
                   [this](Event event, int /*id*/, std::string_view bytes) {
                       events.push_back(event);
                       if (event == Event::answer || event == Event::state) last = Json::parse(bytes);
                   }) {}

    /// Sends a request, and runs the desk's jobs.
    void ask(std::string_view kind, const std::string& name = "", const Json& fields = Json::object(), int id = 1) {
        events.clear();
        instance.take({id, kind, name, fields.dump()});
        instance.queue().run_desk();
    }

    /// Runs a search, and what it leaves for the desk.
    void search() {
        instance.queue().run_search();
        instance.queue().run_desk();
    }

    std::vector<Event> events;
    Json last;  ///< The latest answer or state.
    Instance instance;
};

TEST(Instance, TheCoachMarksAGameAsHelpedBeforeItSearches) {
    const testing::ScratchFolder folder;
    Heard desk(Role::desk, folder);
    Heard coach(Role::coach, folder);
    desk.ask("call", "conecta4/player", {{"nick", "Ana"}, {"size", "4x4"}});
    desk.ask("call", "conecta4/new", {{"nick", "Ana"}, {"level", 3}});
    const Json question{{"table", desk.last["table"]}, {"version", desk.last["version"]}};
    desk.ask("watch", desk.last["table"], {}, 2);
    EXPECT_EQ(desk.last["ranked"], true);
    desk.ask("call", "table/advice", question);
    EXPECT_THAT(desk.events, ElementsAre(Event::for_coach));

    coach.ask("call", "table/advice", question);
    desk.ask("tick");
    EXPECT_EQ(desk.last["ranked"], false);
    EXPECT_THAT(coach.events, ElementsAre());
    coach.search();
    EXPECT_TRUE(coach.last.contains("column"));
}

TEST(Instance, TheRivalPlaysLevelFiveAndTheDeskTheOthers) {
    const testing::ScratchFolder folder;
    Heard desk(Role::desk, folder);
    Heard rival(Role::rival, folder);
    desk.ask("call", "conecta4/player", {{"nick", "Ana"}, {"size", "4x4"}});
    for (const int level : {2, 5}) {
        desk.ask("call", "conecta4/new", {{"nick", "Ana"}, {"level", level}, {"rival_begins", true}});
        const Json table{{"table", desk.last["table"]}};
        EXPECT_EQ(std::ranges::count(desk.events, Event::rival_wanted) > 0, level == 5);
        desk.search();
        desk.ask("call", "table/show", table);
        EXPECT_EQ(desk.last["board"]["discs"].size(), level == 5 ? 0U : 1U);
        rival.ask("call", "table/show", table);
        rival.search();
        desk.ask("call", "table/show", table);
        EXPECT_EQ(desk.last["board"]["discs"].size(), 1U);
    }
}

TEST(Instance, ACancelledSearchIsNotAnswered) {
    const testing::ScratchFolder folder;
    Heard coach(Role::coach, folder);
    coach.ask("call", "conecta4/analyze", {{"size", "4x4"}, {"moves", ""}});
    coach.ask("cancel");
    coach.search();
    EXPECT_THAT(coach.events, ElementsAre());
    coach.ask("call", "no/such");
    EXPECT_THAT(coach.events, Contains(Event::refusal));
}

TEST(Queue, RunsJobsByTheirTimeAndKeepsSearchesApart) {
    using namespace std::chrono_literals;
    Queue queue([](service::Lane lane) { return lane != service::Lane::deep; });
    std::string order;
    EXPECT_FALSE(queue.post(service::Lane::deep, [&] { order += 'x'; }, 0ms));
    EXPECT_TRUE(queue.post(service::Lane::quick, [&] { order += 'x'; }, 1h));
    EXPECT_TRUE(queue.post(service::Lane::coach, [&] { order += 'c'; }, 0ms));
    EXPECT_TRUE(queue.post(service::Lane::desk, [&] { order += 'a'; }, 0ms));
    EXPECT_TRUE(queue.post(service::Lane::desk, [&] { order += 'b'; }, 0ms));
    queue.run_desk();
    EXPECT_EQ(order, "ab");
    queue.run_search();
    queue.run_search();
    EXPECT_EQ(order, "abc");
    EXPECT_EQ(queue.next(true), std::nullopt);
    EXPECT_GT(queue.next(false), 30min);
    EXPECT_EQ(queue.waiting(service::Lane::quick), 1);
}

}  // namespace
}  // namespace sobremesa::worker
