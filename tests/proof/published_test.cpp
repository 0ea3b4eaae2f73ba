// The proofs in proofs/ are sound above their leaves, and level 5 and the coach keep to them.
#include "connect4/engine/published.hpp"

#include <set>

#include <gtest/gtest.h>

#include "connect4/engine/master.hpp"
#include "connect4/review/coach.hpp"
#include "connect4/rules/position_key.hpp"
#include "support/project_files.hpp"
#include "verifier/verifier.hpp"

namespace sobremesa::connect4 {
namespace {

/// Every published proof, checked but for its leaves.
std::vector<verifier::Outline> published() {
    std::vector<verifier::Outline> proofs;
    for (const Path& file : std::filesystem::directory_iterator(testing::project_file("proofs"))) {
        if (file.extension() == ".proof")
            proofs.push_back(verifier::check_moves(read_file(file, 1 << 24).value_or("")));
    }
    EXPECT_FALSE(proofs.empty());
    return proofs;
}

TEST(PublishedProofs, EachGivesAnEmptyBoardToOnePlayer) {
    for (const verifier::Outline& proof : published()) {
        EXPECT_EQ(proof.root.moves, "-");
        EXPECT_NE(proof.outcome, "draw");
        EXPECT_EQ(published_score(proof.root.position, 0).upper < 0, proof.outcome == "loss");
    }
}

TEST(PublishedProofs, Level5ReachesALeafAgainstAnyDefenceWithNoTimeToThink) {
    Random random(1);
    for (const verifier::Outline& proof : published()) {
        std::set<Cells> leaves;
        for (const verifier::Claim& leaf : proof.leaves) leaves.insert(folded_key(leaf.position));
        engine::Searchers searchers(proof.root.position.size(), 1, true);
        const int winner = proof.outcome == "win" ? 0 : 1;
        for (int game = 0; game < 50; ++game) {
            Position position = proof.root.position;
            while (!position.is_over() && !leaves.contains(folded_key(position))) {
                const Moves open = position.open_columns();
                position = position.after(position.player_to_move() == winner
                                              ? master_move(searchers, position, {.nodes = 1})
                                              : open[random.below(static_cast<int>(open.size()))]);
            }
            EXPECT_TRUE(!position.is_over() || position.winner() == winner);
            EXPECT_LT(position.discs(), 30);
        }
    }
}

TEST(PublishedProofs, AnAnalysisCitesThemUnlessItIsWithoutTheBook) {
    const Position empty(Size{8, 7});
    const Analysis analysis = Engine().analyze(empty, {.work = 1000});
    EXPECT_EQ(analysis.of(analysis.best).result(), Result::win);
    for (const ColumnValue& reply : Engine().analyze(empty.after(analysis.best), {.work = 1000}).columns)
        EXPECT_EQ(reply.result(), Result::loss);
    EXPECT_FALSE(Engine({.use_book = false}).analyze(empty, {.work = 1000}).of(analysis.best).result());
}

TEST(PublishedProofs, TheCoachAdvisesTheirMoveAndDoesNotBlameItsNeighbourForLackingOne) {
    const Position empty(Size{8, 7});
    Coach coach({});
    const Analysis analysis = coach.analyze(empty, 20'000);
    const Verdict hint = coach.advice(empty, analysis);
    EXPECT_EQ(hint.column, published_column(empty));
    EXPECT_EQ(hint.reason.kind, Reason::Kind::follows_proof);
    EXPECT_LE(coach.verdict_on(empty, analysis, 2).grade, Grade::doubtful);
}

}  // namespace
}  // namespace sobremesa::connect4
