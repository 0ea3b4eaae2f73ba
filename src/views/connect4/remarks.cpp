// The sentence and the diagram of each kind of advice.
#include "views/connect4/remarks.hpp"

namespace sobremesa::views {
namespace {

/// The advice in the sentence `key`, which takes its column and its reason.
Remark remark_on(const char* key, const sessions::Connect4Advice& advice) {
    const Message reason = reason_phrase(advice.verdict, {advice.game.rival_began});
    return {{key, {{"column", advice.verdict.column}, {"reason", reason}}},
            diagram_of(advice.game, advice.verdict.idea)};
}

}  // namespace

std::optional<Diagram> diagram_of(const storage::Replay& game, const std::optional<connect4::Idea>& idea) {
    if (!idea) return std::nullopt;
    return Diagram{game, idea->line, idea->cells};
}

Remark hint_remark(const sessions::Connect4Advice& advice) {
    if (advice.analysis.columns.size() == 1) return {{"hint.only_column", {{"column", advice.verdict.column}}}};
    return remark_on("connect4.hint", advice);
}

Remark warning_remark(const sessions::Connect4Advice& advice) { return remark_on("tutor.connect4_warning", advice); }

Remark comment_remark(const sessions::Connect4Advice& advice) { return remark_on("tutor.connect4_computer", advice); }

}  // namespace sobremesa::views
