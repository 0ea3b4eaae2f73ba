// The words for why a move of Conecta 4 is good or bad.
#include "views/connect4/reasons.hpp"

#include <gmock/gmock.h>

#include "views/catalogue.hpp"

namespace sobremesa::views {
namespace {

TEST(Reasons, TellOnlyTheStartOfALongLine) {
    connect4::Verdict verdict;
    verdict.reason.kind = connect4::Reason::Kind::loses_by_force;
    verdict.reason.line = {0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4};
    EXPECT_THAT(Catalogue(Language::english).text(reason_phrase(verdict, {})),
                ::testing::EndsWith("the line starts 0 1 2 3 4 5 6 0 1"));
}

TEST(Reasons, WhatAnotherColumnDoesIsNotGivenAsTheCauseOfALoss) {
    connect4::Verdict verdict{.column = 5, .best = 9, .reason = {.kind = connect4::Reason::Kind::loses_by_force}};
    verdict.idea = {.kind = connect4::Idea::Kind::centre, .line = {9}, .cells = {{9, 0}}};
    const auto text = [&] { return Catalogue(Language::english).text(reason_phrase(verdict, {})); };
    EXPECT_THAT(text(), ::testing::HasSubstr("at most; instead, with column 9, "));
    verdict.idea->line = {5};
    EXPECT_THAT(text(), ::testing::HasSubstr("at most: "));
}

}  // namespace
}  // namespace sobremesa::views
