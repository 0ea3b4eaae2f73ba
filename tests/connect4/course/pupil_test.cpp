// A pupil who knows only the cards and the rules beats level 5.
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "connect4/course/repertoire.hpp"
#include "connect4/engine/master.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {
namespace {

/// Level 5 with nodes in the place of its clock. Many games begin alike, so it remembers its answers.
class Level5 {
public:
    /// Its column after some moves, with so many nodes.
    int answer(const Moves& moves, std::uint64_t nodes) {
        const auto [known, is_new] = answers_.try_emplace({moves, nodes});
        if (is_new) {
            engine::Searchers searchers(course_board, 1, true);
            known->second = master_move(searchers, Position(course_board, moves), {.nodes = nodes});
        }
        return known->second;
    }

private:
    std::map<std::pair<Moves, std::uint64_t>, int> answers_;
};

/// The pupil's game against level 5. The seed picks among the columns that the course allows, and says how far the
/// rival gets in each of its moves: no further than a slow phone does in its second.
Moves game_against(Level5& rival, const Repertoire& known, std::uint64_t seed) {
    constexpr std::array<std::uint64_t, 5> nodes{200'000, 300'000, 450'000, 700'000, 1'000'000};
    Random random(seed);
    const auto any_of = [&](const auto& some) { return some.at(random.below(static_cast<int>(some.size()))); };
    Moves moves;
    for (Position position(course_board); !position.is_over(); position = position.after(moves.back())) {
        moves.push_back(position.player_to_move() == 0 ? any_of(known.move_after(moves).columns)
                                                       : rival.answer(moves, any_of(nodes)));
    }
    return moves;
}

/// A game that the pupil does not win against some foreseen defences, if there is one.
std::optional<Moves> failure_of(const Repertoire& known, Defences& defences) {
    std::set<std::pair<Cells, int>> seen;
    for (std::vector<Moves> waiting(1); !waiting.empty();) {
        Moves moves = std::move(waiting.back());
        waiting.pop_back();
        const Position position(course_board, moves);
        for (const int column : known.move_after(moves).columns) {
            if (!defences.wins_with(position, column)) return moves;
            Moves next = moves;
            next.push_back(column);
            if (position.wins_with(column)) continue;
            for (const int defence : defences.after(next)) {
                const Position reached = position.after(column).after(defence);
                if (!seen.emplace(key_of(reached.shape(), reached.mover(), reached.rival()), defence).second) continue;
                waiting.push_back(next);
                waiting.back().push_back(defence);
            }
        }
    }
    return std::nullopt;
}

TEST(Pupil, BeatsLevel5WithEachOf200Seeds) {
    Level5 rival;
    std::set<Moves> games;
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        const Moves game = game_against(rival, Repertoire::built_in(), seed);
        EXPECT_EQ(Position(course_board, game).winner(), 0) << "seed " << seed << ": " << to_string(game);
        games.insert(game);
    }
    EXPECT_GT(games.size(), 5U);
}

TEST(Pupil, BeatsEveryForeseenDefenceAndNeedsEveryChapter) {
    const Repertoire& whole = Repertoire::built_in();
    EXPECT_LT(whole.positions(), 150);
    Defences defences;
    EXPECT_EQ(failure_of(whole, defences), std::nullopt);
    for (int chapter = chapters_of_rules + 1; chapter <= whole.chapters(); ++chapter) {
        std::vector<Card> cards(whole.cards().begin(), whole.cards().end());
        std::erase_if(cards, [&](const Card& card) { return card.chapter == chapter; });
        EXPECT_NE(failure_of(Repertoire(cards), defences), std::nullopt) << chapter;
    }
}

TEST(Repertoire, IsReadAsItIsWrittenAndRefusesWhatIsNoCard) {
    const std::string text = "1 30 on-top\n4 333330 4\n";
    EXPECT_EQ(Repertoire::parse(text).text(), text);
    EXPECT_THAT(Repertoire::parse(text).move_after(parse_moves("333336").value()).columns, ::testing::ElementsAre(2));
    for (const char* line : {"1 30 fork", "4 333333 3", "4 333 3", "4 39 3", "333330 4"})
        EXPECT_THROW(std::ignore = Repertoire::parse(line), std::invalid_argument) << line;
}

}  // namespace
}  // namespace sobremesa::connect4
