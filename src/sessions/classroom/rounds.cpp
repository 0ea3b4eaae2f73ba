// Counting points, and the three ways to pair a round. People are known here by their places in the list.
#include "sessions/classroom/rounds.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "base/random.hpp"
#include "sessions/classroom/matching.hpp"

namespace sobremesa::sessions {
namespace {

/// People in the order of some key, which ends with their place.
using Ranked = std::map<std::array<int, 3>, int>;

/// The people in that order.
std::vector<int> in_order(const Ranked& ranked) {
    std::vector<int> people;
    people.reserve(ranked.size());
    for (const auto& [key, person] : ranked) people.push_back(person);
    return people;
}

/// All that the rounds so far say of each person.
class Tally {
public:
    /// Counts every bout.
    explicit Tally(const Competition& competition) : competition_(competition) {
        for (const Competitor& each : competition.people) {
            places_[each.name] = size();
            placings.push_back({each});
        }
        meetings_.resize(placings.size() * placings.size());
        for (int number = 0; const Round& round : competition.rounds) {
            ++number;
            for (const Bout& bout : round) {
                count(bout, 0, number);
                if (!bout.names[1].empty()) count(bout, 1, number);
            }
        }
        for (int pair = 0; pair < std::ssize(meetings_); ++pair) {
            if (meetings_[pair] == beaten) placings[pair / size()].tie_break += placings[pair % size()].points;
        }
    }

    /// How many people there are.
    [[nodiscard]] int size() const { return static_cast<int>(placings.size()); }
    /// Whether somebody is to be paired.
    [[nodiscard]] bool plays(int person) const {
        return person < size() && placings[person].who.is_present &&
               competition_.is_still_in(placings[person].who.name);
    }
    /// Whether two people can be a pair in a league or a Swiss.
    [[nodiscard]] bool may_meet(int one, int other) const {
        return one != other && plays(one) && plays(other) && meetings_[one * size() + other] == 0;
    }
    /// Somebody's number in the draw.
    [[nodiscard]] int lot_of(int person) const {
        return static_cast<int>(hash_of(competition_.seed + placings[person].who.name) >> 40);
    }

    std::vector<Placing> placings;

private:
    static constexpr int met = 1;
    static constexpr int beaten = 2;

    /// Counts a bout of a round for one of its sides.
    void count(const Bout& bout, int side, int round) {
        const int person = places_.at(bout.names[side]);
        Placing& own = placings[person];
        const bool is_alone = bout.names[1].empty();
        own.reached = round + (is_alone || bout.is_won_by(side) ? 1 : 0);
        if (bout.is_won_by(side) || (bout.score == Score::bye && competition_.format == Format::swiss)) {
            ++own.won;
        } else if (bout.score != Score::pending && !is_alone) {
            ++(bout.score == Score::draw ? own.drawn : own.lost);
        }
        own.points = points_for_win * own.won + own.drawn;
        if (is_alone) return;
        ++own.paired;
        own.lead += 1 - 2 * side;
        meetings_[person * size() + places_.at(bout.names[1 - side])] = bout.is_won_by(side) ? beaten : met;
    }

    const Competition& competition_;
    std::map<std::string, int> places_;
    std::vector<int> meetings_;  ///< For each person and each rival: 0, `met` or `beaten`.
};

/// A round: who plays, in the order of the bouts, and everybody's partner.
struct Draw {
    std::vector<int> order;
    std::vector<int> partners;

    /// Makes a pair.
    void pair(int one, int other) {
        partners[one] = other;
        partners[other] = one;
    }
    /// The `count` people who have played most, and of those the last in the order.
    [[nodiscard]] std::vector<int> busiest(const Tally& tally, std::size_t count) const {
        Ranked ranked;
        for (int place = 0; const int person : order) ranked[{-tally.placings[person].paired, --place}] = person;
        std::vector<int> people = in_order(ranked);
        people.resize(count);
        return people;
    }
};

/// Pairs a league by the turn of the circle method that has most pairs left to play, and then whoever that leaves out.
void pair_league(const Tally& tally, Draw& draw) {
    const int turns = tally.size() - 1 + tally.size() % 2;
    std::ptrdiff_t fewest_left = tally.size();
    for (int turn = 0; turn < turns; ++turn) {
        Draw tried{{}, std::vector(tally.size(), unpaired)};
        for (int one = 0; one < turns; ++one) {
            const int across = (turn + turns - one) % turns;
            const int other = across == one ? turns : across;
            if (tally.may_meet(one, other)) tried.pair(one, other);
        }
        const std::ptrdiff_t left = std::ranges::count(tried.partners, unpaired);
        if (left < fewest_left) draw.partners = tried.partners;
        fewest_left = std::min(fewest_left, left);
    }
    pair_the_most(draw.partners, [&](int one, int other) { return tally.may_meet(one, other); });
}

/// Pairs each with the next in the order whom they have not met, as far as that leaves nobody out.
void pair_swiss(const Tally& tally, Draw& draw) {
    std::vector<int> resting = draw.busiest(tally, draw.order.size() % 2);
    const auto may_meet = [&](int one, int other) {
        return tally.may_meet(one, other) && (resting.empty() || (one != resting[0] && other != resting[0]));
    };
    for (const int one : draw.order) {
        for (const int other : draw.order) {
            if (draw.partners[one] == unpaired && draw.partners[other] == unpaired && may_meet(one, other))
                draw.pair(one, other);
        }
    }
    pair_the_most(draw.partners, may_meet);
    resting.clear();
    pair_the_most(draw.partners, may_meet);
}

/// Pairs neighbours, with as many byes as leave a power of two for the next round.
void pair_knockout(const Tally& tally, Draw& draw) {
    std::vector<int> playing = draw.order;
    for (const int person : draw.busiest(tally, std::bit_ceil(playing.size()) - playing.size()))
        std::erase(playing, person);
    for (std::size_t place = 1; place < playing.size(); place += 2) draw.pair(playing[place - 1], playing[place]);
}

/// Those who play the next round: by their last bouts in a knock-out, by points in a Swiss, and then by lot.
std::vector<int> playing_order(const Competition& competition, const Tally& tally) {
    Ranked ranked;
    for (int person = 0; person < tally.size(); ++person) {
        if (!tally.plays(person)) continue;
        int key = competition.format == Format::swiss ? -tally.placings[person].points : 0;
        const Bout* const last = competition.bout_of(tally.placings[person].who.name);
        if (competition.format == Format::knockout && last != nullptr)
            key = static_cast<int>(last - competition.rounds.back().data());
        ranked[{key, tally.lot_of(person), person}] = person;
    }
    return in_order(ranked);
}

}  // namespace

std::vector<Placing> placings_in(const Competition& competition) {
    const Tally tally(competition);
    const auto merit = [&](const Placing& each) {
        if (competition.format != Format::knockout) return std::pair(each.points, each.tie_break);
        return std::pair(each.reached, each.who.is_present && competition.is_still_in(each.who.name) ? 1 : 0);
    };
    Ranked ranked;
    for (int person = 0; const Placing& each : tally.placings) {
        ranked[{-merit(each).first, -merit(each).second, person}] = person;
        ++person;
    }
    std::vector<Placing> placings;
    for (const int person : in_order(ranked)) {
        Placing next = tally.placings[person];
        const bool ties = !placings.empty() && merit(next) == merit(placings.back());
        next.place = ties ? placings.back().place : static_cast<int>(placings.size()) + 1;
        placings.push_back(next);
    }
    return placings;
}

std::optional<storage::Deed> next_round(const Competition& competition) {
    if (competition.is_under_way() || competition.is_closed) return std::nullopt;
    const Tally tally(competition);
    Draw draw{playing_order(competition, tally), std::vector(tally.size(), unpaired)};
    if (draw.order.size() < 2) return std::nullopt;
    constexpr std::array ways{pair_league, pair_swiss, pair_knockout};  // In the order of Format.
    ways.at(static_cast<std::size_t>(competition.format))(tally, draw);
    if (std::ranges::count(draw.partners, unpaired) == tally.size()) return std::nullopt;
    storage::Deed round{{"round", std::to_string(competition.rounds.size() + 1)}};
    for (const int person : draw.order) {
        const Placing& own = tally.placings[person];
        if (std::count(round.words.begin() + 2, round.words.end(), own.who.name) > 0) continue;
        const int rival = draw.partners[person];
        round.words.push_back(own.who.name);
        round.words.push_back(rival == unpaired ? "" : tally.placings[rival].who.name);
        if (rival != unpaired && tally.placings[rival].lead < own.lead)
            std::swap(round.words.back(), round.words[round.words.size() - 2]);
    }
    return round;
}

bool is_decided(const Competition& competition) {
    return competition.is_closed ||
           (!competition.rounds.empty() && !competition.is_under_way() && !next_round(competition));
}

}  // namespace sobremesa::sessions
