// Pairing rounds, for every size of class, and with people who come and go.
#include <bit>
#include <set>
#include <span>

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "sessions/classroom/matching.hpp"
#include "sessions/classroom/rounds.hpp"

namespace sobremesa::sessions {
namespace {

/// A competition among so many people, whose names are numbers.
Competition competition_of(Format format, int people) {
    Competition competition({Competition::founding("game", "title", format, "", "7")});
    for (int person = 0; person < people; ++person) competition.apply({{"join", std::to_string(person)}});
    return competition;
}

/// Ends the latest round, in which the lower number always wins.
void lower_numbers_win(Competition& competition) {
    for (const Bout& bout : Round(competition.rounds.back())) {
        if (bout.score != Score::pending) continue;
        const char* const score = std::stoi(bout.names[0]) < std::stoi(bout.names[1]) ? "first" : "second";
        competition.apply(Competition::about("score", static_cast<int>(competition.rounds.size()), bout, score));
    }
}

/// Plays rounds until there are `most`, or no more can be paired.
void play_rounds(Competition& competition, std::size_t most = 100) {
    for (auto round = next_round(competition); round && competition.rounds.size() < most;
         round = next_round(competition)) {
        competition.apply(*round);
        lower_numbers_win(competition);
    }
}

/// How many pairs have met. None may have met twice.
std::ptrdiff_t meetings_in(const Competition& competition) {
    std::set<std::set<std::string>> pairs;
    for (const Round& round : competition.rounds) {
        for (const Bout& bout : round) {
            if (!bout.names[1].empty()) EXPECT_TRUE(pairs.insert({bout.names[0], bout.names[1]}).second);
        }
    }
    return std::ssize(pairs);
}

/// The most pairs among the people in a set of bits, by trying them all.
int most_pairs(unsigned people, const std::function<bool(int, int)>& may_meet) {
    if (people == 0) return 0;
    const int one = std::countr_zero(people);
    people &= people - 1;
    int most = most_pairs(people, may_meet);
    for (int other = one + 1; people >> other != 0; ++other) {
        if ((people >> other & 1) != 0 && may_meet(one, other))
            most = std::max(most, 1 + most_pairs(people & ~(1U << other), may_meet));
    }
    return most;
}

TEST(Matching, FindsAsManyPairsAsAPlainSearch) {
    for (int graph = 0; graph < 400; ++graph) {
        const auto may_meet = [&](int one, int other) {
            return one != other && Random(graph).branch((1 << one) | (1 << other)).below(10) < 2 + graph % 3;
        };
        std::vector partners(11, unpaired);
        pair_the_most(partners, may_meet);
        for (int one = 0; one < 11; ++one) {
            if (partners[one] != unpaired) ASSERT_TRUE(may_meet(one, partners[one]) && partners[partners[one]] == one);
        }
        ASSERT_EQ(11 - std::ranges::count(partners, unpaired), 2 * most_pairs((1 << 11) - 1, may_meet)) << graph;
    }
}

TEST(Competition, InALeagueEverybodyMeetsEverybodyInTheFewestRounds) {
    for (const int people : {2, 3, 4, 5, 8, 13, 30, 64}) {
        Competition league = competition_of(Format::league, people);
        play_rounds(league);
        EXPECT_EQ(meetings_in(league), people * (people - 1) / 2);
        EXPECT_EQ(std::ssize(league.rounds), people - 1 + people % 2);
        for (const Placing& each : placings_in(league)) {
            EXPECT_EQ(each.place, std::stoi(each.who.name) + 1);
            EXPECT_EQ(each.points, 3 * (people - each.place));
            EXPECT_LE(std::abs(each.lead), 3);
        }
    }
}

TEST(Competition, ALeagueMakesUpTheGamesOfALatecomerAndOfSomebodyWhoWasAway) {
    Competition league = competition_of(Format::league, 6);
    play_rounds(league, 2);
    league.apply(next_round(league).value());
    league.apply({{"leave", "3"}});
    league.apply({{"join", "6"}});
    EXPECT_EQ(league.bout_of("3"), nullptr);
    EXPECT_EQ(league.bout_of("6")->score, Score::pending);  // Against the one whom 3 left alone.
    lower_numbers_win(league);
    play_rounds(league);
    EXPECT_TRUE(is_decided(league));
    league.apply({{"join", "3"}});
    play_rounds(league);
    EXPECT_EQ(meetings_in(league), 21);
}

TEST(Competition, ASwissPairsLikeWithLikeAndGivesNobodyTwoByes) {
    for (const int people : {7, 16, 31, 63, 64}) {
        Competition swiss = competition_of(Format::swiss, people);
        const int rounds = 32 - std::countl_zero(people - 1U);
        play_rounds(swiss, rounds);
        EXPECT_EQ(meetings_in(swiss), people / 2 * rounds);
        const std::vector<Placing> placings = placings_in(swiss);
        EXPECT_EQ(placings[0].who.name, "0");
        EXPECT_EQ(placings[0].points, 3 * rounds);
        EXPECT_LT(placings[1].points, placings[0].points);
        for (const Placing& each : placings) EXPECT_GE(each.paired, rounds - 1);
    }
}

TEST(Competition, AKnockOutHasItsByesInTheFirstRound) {
    for (int people = 2; people <= most_competitors; ++people) {
        Competition cup = competition_of(Format::knockout, people);
        play_rounds(cup);
        EXPECT_EQ(meetings_in(cup), people - 1);
        ASSERT_EQ(std::ssize(cup.rounds), 32 - std::countl_zero(people - 1U));
        for (const Round& round : std::span(cup.rounds).subspan(1))
            EXPECT_EQ(std::ranges::count(round, Score::bye, &Bout::score), 0);
        EXPECT_EQ(placings_in(cup)[0].who.name, "0");
        EXPECT_EQ(placings_in(cup)[1].place, 2);
    }
}

TEST(Competition, InAKnockOutALatecomerTakesAByeAndWhoIsAbsentIsOut) {
    Competition cup = competition_of(Format::knockout, 7);
    cup.apply(next_round(cup).value());
    cup.apply({{"join", "7"}});
    EXPECT_EQ(std::ranges::count(cup.rounds[0], Score::pending, &Bout::score), 4);
    cup.apply({{"leave", "0"}});
    cup.apply({{"join", "0"}});
    lower_numbers_win(cup);
    play_rounds(cup);
    EXPECT_EQ(cup.rounds.size(), 3);
    EXPECT_EQ(placings_in(cup)[0].who.name, "1");
    EXPECT_THROW(cup.apply(Competition::about("score", 1, cup.rounds[0][0], "second")), Failure);
}

TEST(Competition, AFinalistWhoseRivalDoesNotComeIsFirstAlone) {
    Competition cup = competition_of(Format::knockout, 4);
    play_rounds(cup, 1);
    cup.apply({{"leave", "0"}});
    EXPECT_TRUE(is_decided(cup));
    EXPECT_EQ(placings_in(cup)[1].who.name, "0");
    EXPECT_EQ(placings_in(cup)[1].place, 2);
}

}  // namespace
}  // namespace sobremesa::sessions
