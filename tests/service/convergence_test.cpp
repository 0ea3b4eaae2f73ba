// However messages are lost, repeated and reordered, all copies of a shared game come to the same.
#include <fmt/format.h>

#include "base/random.hpp"
#include "service/game_kind.hpp"
#include "service/hall.hpp"
#include "service/phone.hpp"
#include "service/shared/sitting.hpp"

namespace sobremesa::testing {
namespace {

using storage::SharedGame;

constexpr int phones = 3;

/// Links on their way. Any of them may arrive next, anywhere, more than once or never.
struct Post {
    Random& random;
    std::vector<std::string> sent;

    /// One of the latest few, or now and then a very old one.
    const std::string& any() {
        const int count = static_cast<int>(sent.size());
        return sent[count - 1 - random.below(random.below(5) == 0 ? count : std::min(count, 3))];
    }
};

/// The opening of a table, as a phone would send it.
SharedGame invitation(const std::string& kind, const char* fields) {
    Phone phone;
    phone.open(kind, fields);
    return storage::read_shared_link(phone.link());
}

/// Adds what somebody might do at a copy: mostly a play, but also all that can cross with one.
void act(SharedGame& copy, const service::Sitting& sitting, const std::string& tag, Random& random) {
    service::Game& game = *sitting.game();
    const int seat = random.below(static_cast<int>(sitting.places().size()));
    const bool is_pad = copy.kind == "generala";
    const std::vector<std::string> notes{"sit " + tag,
                                         "claim",
                                         "leave",
                                         fmt::format("ask {} undo", sitting.moment()),
                                         fmt::format("ask {} undo", sitting.moment()),
                                         fmt::format("decline {}", sitting.moment()),
                                         is_pad ? fmt::format("do withdraw {}", seat) : "do resign",
                                         fmt::format("do return {}", seat),
                                         "do arrive 0 " + tag,
                                         fmt::format("do correct {} 1 2 4", seat)};
    if (random.below(3) == 0) {
        const std::vector<int> own = sitting.seats_of(tag);
        copy.note(tag, own.empty() ? seat : own.front(),
                  notes[random.below(own.empty() ? 2 : static_cast<int>(notes.size()))]);
        return;
    }
    const int number = random.below(6);
    const std::string step =
        is_pad ? fmt::format("write {} {}", number + 1, (number + 1) * random.below(4)) : std::to_string(number);
    if (game.replay(step, seat)) copy.play(seat, step);
}

TEST(Convergence, ThousandsOfGamesAgreeAndKeepEveryNoteAndTheLongestLine) {
    Household home;
    service::Hall hall(home.settings, home.scheduler);
    const std::array invitations{
        invitation("conecta4", R"({"nick": "Ana", "level": 0, "remote": true})"),
        invitation("generala",
                   R"({"seats": [{"name": "Ana"}, {"remote": true}, {"remote": true}], "real_dice": true})")};
    const auto sitting_of = [&](const SharedGame& copy) {
        const service::GameKind& kind = service::TableName::parse(copy.kind + '/' + copy.id()).kind();
        return service::Sitting(kind.open_shared(hall, copy, 0), copy.entries);
    };
    const auto plays_of = [](const SharedGame& copy) {
        return std::ranges::count_if(copy.entries, &storage::SharedEntry::is_play);
    };
    int forks = 0;
    for (int seed = 0; seed < 2000; ++seed) {
        Random random(seed);
        std::vector<SharedGame> copies(phones, invitations.at(seed % 2));
        std::vector<SharedGame> sent{copies.front()};
        for (int turn = 0; turn < 16; ++turn) {
            const int phone = random.below(phones);
            SharedGame& copy = copies[phone];
            for (int heard = random.below(3); heard > 0; --heard)
                copy = joined(copy, sent[sent.size() - 1 - random.below(std::min(static_cast<int>(sent.size()), 4))]);
            act(copy, sitting_of(copy), fmt::format("{:08x}", phone), random);
            sent.push_back(copy);
        }
        const std::vector<SharedGame> last = copies;
        for (int phone = 0; phone < phones; ++phone) {
            for (int step = 0, first = random.below(phones); step < phones; ++step)
                copies[phone] = joined(copies[phone], last[(first + step) % phones]);
            ASSERT_EQ(copies[phone], copies.front()) << seed;
        }
        const SharedGame& agreed = copies.front();
        ASSERT_EQ(storage::read_shared_link(link_to_shared(agreed)), agreed) << seed;
        ASSERT_NO_THROW(sitting_of(agreed)) << seed;
        for (const SharedGame& message : sent) {
            ASSERT_EQ(joined(agreed, message), agreed) << seed;
            ASSERT_GE(plays_of(agreed), plays_of(message)) << seed;
        }
        forks += has_plays_of(agreed, last.back()) ? 0 : 1;
    }
    EXPECT_GT(forks, 200);
}

/// Has a phone do what its player might.
void fidget(Phone& phone, int number, Random& random) {
    if (std::ranges::count(phone.state["seats"], "you", [](const Json& seat) { return seat["held"]; }) == 0) {
        phone.at("sit", {{"nick", fmt::format("Persona {}", number)}});
    } else if (!phone.state["undo_request"].is_null() || random.below(12) == 0) {
        phone.move("undo");
    } else if (phone.state["may_move"] && phone.state.contains("board")) {
        phone.drop(random.below(4));
    } else if (phone.state["may_move"]) {
        phone.play_turn();
    }
}

TEST(Convergence, PhonesPlayToTheEndOverABadLineAndCountTheGameOnce) {
    for (int seed = 0; seed < 4; ++seed) {
        Random random(seed);
        std::array<Phone, phones> family;
        const bool has_dice = seed == 0;
        if (has_dice) {
            family[0].open("generala", R"({"seats": [{"name": "Persona 0"}, {"remote": true}, {"level": 1}]})");
        } else {
            family[0].open("conecta4",
                           R"({"nick": "Persona 0", "level": 0, "remote": true, "size": "4x4", "moves": ""})");
        }
        Post post{random, {family[0].link()}};
        for (int turn = 0; turn < 3000 && family[0].state["ending"].is_null(); ++turn) {
            const int number = random.below(phones);
            Phone& phone = family.at(number);
            ASSERT_EQ(phone.receive(post.any())["status"], 200);
            fidget(phone, number, random);
            if (random.below(4) > 0) post.sent.push_back(phone.link());
        }
        ASSERT_FALSE(family[0].state["ending"].is_null()) << seed;
        for (Phone& phone : family) family[0].hear(phone);
        for (int number = 0; Phone & phone : family) {
            phone.hear(family[0]);
            EXPECT_EQ(phone.link(), family[0].link()) << seed;
            const bool has_played =
                phone.state["seats"][0]["held"] == "you" || phone.state["seats"][1]["held"] == "you";
            const Json lines = phone.history(has_dice ? "generala" : "conecta4", fmt::format("Persona {}", number++));
            EXPECT_EQ(lines.size(), has_played && !phone.state["ending"].is_null() ? 1U : 0U) << seed;
        }
    }
}

}  // namespace
}  // namespace sobremesa::testing
