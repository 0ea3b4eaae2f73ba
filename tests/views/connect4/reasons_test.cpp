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

}  // namespace
}  // namespace sobremesa::views
