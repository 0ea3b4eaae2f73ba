// The rules of contests, each against a search that knows only how a contest is played.
#include <map>

#include <gmock/gmock.h>

#include "connect4/outcome/kernels.hpp"
#include "connect4/support/samples.hpp"

namespace sobremesa::connect4::outcome {
namespace {

/// Plays out every order of moves.
class PlainContests {
public:
    /// Whether the mover has their way.
    bool has_way(Cells mover, Cells rival, Cells open, bool must_win) {
        if (open == 0) return !must_win;
        const auto [known, is_new] = known_.try_emplace({mover, rival, open, must_win}, false);
        for (Cells moves = is_new ? open & ~(open << 1) : 0; moves != 0 && !known->second; moves &= moves - 1) {
            const Cells move = moves & ~(moves - 1);
            known->second =
                connects(mover, move) || !has_way(rival, mover | (move & frame.board), open ^ move, !must_win);
        }
        return known->second;
    }

    /// The answer for the mover.
    Answer answer(const Contest& contest) {
        return has_way(contest.mover, contest.rival, contest.open, contest.must_win) ? Answer::yes : Answer::no;
    }

    /// The answer for the asker.
    Answer answer(const Question& question) {
        return question.answer != Answer::open ? question.answer : question.turned(answer(question.contest));
    }

private:
    /// Whether a move makes a line of its own.
    static bool connects(Cells discs, Cells move) {
        return std::ranges::any_of(
            frame.steps(), [&](int step) { return lines_within(discs | move, step) != lines_within(discs, step); });
    }

    std::map<std::tuple<Cells, Cells, Cells, bool>, bool> known_;
};

/// A contest of a few cells on a board of any size. Half have columns cut short, with either's discs over them.
Contest random_contest(Random& random) {
    const Size size{4 + random.below(7), 4 + random.below(7)};
    const Contest whole = Contest::of(Position(size, random_game(size, size.cells() - 10 - random.below(5), random)),
                                      random.below(2) == 0);
    if (random.below(2) == 0) return whole;
    Cells cut = 0;
    network::for_each_cell(whole.open, [&](int cell) { cut |= random.below(12) == 0 ? Cells{1} << cell : 0; });
    cut = (cut | above(cut)) & whole.open;
    const Cells movers = cut & (Cells{random.next()} << 64 | random.next());
    return Contest::of(whole.mover | movers, whole.rival | (cut ^ movers),
                       (whole.open ^ cut) | (random.below(2) == 0 ? pass_cell : 0), whole.must_win);
}

TEST(Fans, ShiftAndSubtractAsEachDirectionsSetDoes) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const auto any = [&] { return (Cells{random.next()} << 64 | random.next()) & frame.board; };
        const Cells some = any();
        const Cells cells = some | any();
        const Fan lines = lines_in(cells);
        for (int direction = 0; direction < 4; ++direction) {
            const Cells starts = lines_within(cells, frame.steps()[direction]);
            ASSERT_TRUE(lines[direction] == starts);
            ASSERT_TRUE(above(lines)[direction] == above(starts));
            ASSERT_TRUE(cells_of_lines(lines, 1)[direction] == cells_of_lines(starts, frame.steps()[direction]));
        }
    }
}

TEST(Contests, KeepTheirAnswerWhenSimplified) {
    Random random(2);
    std::map<Answer, int> seen;
    for (int round = 0; round < 2000; ++round) {
        const Contest contest = random_contest(random);
        PlainContests plain;
        const Question question = ask(contest);
        ASSERT_EQ(plain.answer(question), plain.answer(contest)) << round;
        ++seen[question.answer];
    }
    for (const Answer answer : {Answer::no, Answer::open, Answer::yes}) EXPECT_GT(seen[answer], 50);
}

TEST(Contests, AreLostWheneverAllThePartsOfAnOfferAre) {
    Random random(3);
    std::map<int, int> taken;  // By the number of parts.
    int won = 0;
    for (int round = 0; round < 2000; ++round) {
        const Question question = ask(random_contest(random));
        if (question.answer != Answer::open) continue;
        PlainContests plain;
        const Answer truth = plain.answer(question.contest);
        won += truth == Answer::yes ? 1 : 0;
        std::vector<Offer> offers;
        for (const Breadth breadth : {Breadth::columns, Breadth::borders})
            list_offers(question.contest, breadth, offers);
        for (const Offer& offer : offers) {
            const auto is_lost = [&](const Question& part) { return plain.answer(part) == Answer::no; };
            if (!std::ranges::all_of(std::span(offer.parts).first(offer.count), is_lost)) continue;
            ASSERT_EQ(truth, Answer::no) << round;
            ++taken[offer.count];
        }
    }
    EXPECT_GT(won, 100);
    EXPECT_GT(taken[1], 100);
    EXPECT_GT(taken[2], 20);
}

}  // namespace
}  // namespace sobremesa::connect4::outcome
