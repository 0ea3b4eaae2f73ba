// The sentences and the JSON of that course.
#include "views/connect4/path.hpp"

#include <algorithm>

#include "connect4/review/threats.hpp"
#include "views/connect4/page.hpp"
#include "views/phrases.hpp"

namespace sobremesa::views {
namespace {

using connect4::Repertoire;

/// The variations part with the second player's third disc.
constexpr std::size_t parting_move = 5;

/// How far from the edge that disc is, in a game that has it.
std::size_t variation_of(const connect4::Moves& moves) {
    return static_cast<std::size_t>(std::min(moves.at(parting_move), connect4::mirrored(moves.at(parting_move))));
}

/// What a game's variation is called.
Message variation_name(const connect4::Moves& moves) {
    constexpr std::array keys{"variation.edge", "variation.near_edge", "variation.near_centre", "variation.centre"};
    return {keys.at(variation_of(moves))};
}

/// Why the rules play a move.
Message rule_clause(const sessions::TaughtMove& move) {
    using enum connect4::FinishingRule;
    constexpr std::array keys{"because.win",        "because.block",  "because.fork",   "because.avoid",
                              "because.odd_threat", "because.on_top", "because.odd_row"};  // By rule.
    const connect4::Position position(connect4::course_board, move.moves);
    const connect4::Cells cells = move.ruling.cells;
    const char* key = keys.at(static_cast<std::size_t>(move.ruling.rule));
    if (move.moves.empty()) key = "because.first";
    if (move.ruling.rule == avoid && cells != 0)
        key = (position.threats(position.rival()) & cells) != 0 ? "because.under_theirs" : "because.under_own";
    if (move.ruling.rule == odd_row && (position.landing(move.column) & rows_of(position.shape(), 0)) == 0)
        key = "because.no_odd_row";
    return {key, {{"last", move.moves.empty() ? 0 : move.moves.back()}}};
}

/// Whether a remembered move is told by the block that it forces, since no threat that it leads to is in sight.
bool is_told_as_forcing(const sessions::TaughtMove& move) {
    return move.forced && (!move.idea || move.idea->line.front() != move.column ||
                           move.idea->kind >= connect4::Idea::Kind::wasted_threat);
}

/// Why a move is remembered.
Message memory_sentence(const sessions::TaughtMove& move) {
    const Message instead{move.rules_would_win ? "path.rules_win" : "path.rules_fail",
                          {{"rejected", move.rejected.value()}}};
    Message idea = move.idea ? idea_clause(*move.idea, move.column, {}) : Message{"path.waits"};
    if (is_told_as_forcing(move)) idea = {"path.forces", {{"column", move.forced.value()}}};
    const bool is_warning = !is_told_as_forcing(move) && move.idea && move.idea->line.front() != move.column;
    return {is_warning ? "path.remember_warning" : "path.remember",
            {{"column", move.column}, {"idea", idea}, {"instead", instead}}};
}

/// How a player's games went after a branch.
Message record_sentence(const sessions::Branch& branch) {
    return {"opening.record",
            {{"count", branch.games()}, {"won", branch.won}, {"drawn", branch.drawn}, {"lost", branch.lost}}};
}

}  // namespace

Remark taught_remark(const sessions::TaughtMove& move) {
    const storage::Replay game{connect4::course_board, false, move.moves};
    const Diagram bare{game, {move.column}};
    if (is_told_as_forcing(move)) return {memory_sentence(move), Diagram{game, {move.column, move.forced.value()}}};
    if (move.is_remembered) {
        const bool shows_move = move.idea && move.idea->line.front() == move.column;
        return {memory_sentence(move), shows_move ? diagram_of(game, move.idea) : bare};
    }
    Remark remark{{"path.by_rule", {{"column", move.column}, {"why", rule_clause(move)}}}, bare};
    if (move.column == move.ruling.columns.front())
        remark.diagram->cells = cells_in(game.position().shape(), move.ruling.cells);
    return remark;
}

Message stray_sentence(const sessions::TaughtMove& move, int column, bool still_wins) {
    return {still_wins ? "path.strays" : "path.throws_away",
            {{"column", column}, {"hint", Message{move.is_remembered ? "path.hint_memory" : "path.hint_rules"}}}};
}

Message chapter_title(int chapter) {
    constexpr std::array<const char*, connect4::chapters_of_rules> keys{"chapter.on_top", "chapter.threats",
                                                                        "chapter.urgent"};
    if (chapter <= connect4::chapters_of_rules)
        return {"chapter.title", {{"number", chapter}, {"name", Message{keys.at(chapter - 1)}}}};
    const Repertoire& course = Repertoire::built_in();
    const std::span<const connect4::Card> cards = course.chapter(chapter);
    const connect4::Moves& moves = cards.front().moves;
    int part = 0;
    int parts = 0;
    for (int other = connect4::chapters_of_rules + 1; other <= course.chapters(); ++other) {
        if (variation_of(course.chapter(other).front().moves) == variation_of(moves)) ++parts;
        if (other == chapter) part = parts;
    }
    return {parts > 1 ? "chapter.part" : "chapter.title",
            {{"number", chapter}, {"name", variation_name(moves)}, {"part", part}, {"parts", parts}}};
}

storage::Json path_page(const sessions::RoutineBook& book, const Catalogue& catalogue) {
    using enum sessions::DrillState;
    const Repertoire& course = Repertoire::built_in();
    storage::Json chapters = storage::Json::array();
    for (int chapter = 1; chapter <= course.chapters(); ++chapter) {
        const std::span<const connect4::Card> cards = course.chapter(chapter);
        const int known = count_cards(cards, book, resting);
        const int waiting = count_cards(cards, book, due);
        const Message progress{waiting > 0 ? "chapter.progress_due" : "chapter.progress",
                               {{"known", known}, {"total", std::ssize(cards)}, {"due", waiting}}};
        chapters.push_back({{"title", catalogue.text(chapter_title(chapter))},
                            {"progress", catalogue.text(progress)},
                            {"learnt", known == std::ssize(cards)}});
    }
    return {{"text", catalogue.text({"path.intro", {{"count", course.positions()}}})},
            {"rules", catalogue.text({"path.rules"})},
            {"limits", catalogue.text({"path.limits"})},
            {"due", count_cards(course.cards(), book, due)},
            {"chapters", chapters}};
}

storage::Json card_page(int chapter, int card, const sessions::TaughtMove& move, const Catalogue& catalogue) {
    constexpr std::array<const char*, connect4::chapters_of_rules + 1> keys{
        "chapter.on_top_text", "chapter.threats_text", "chapter.urgent_text", "chapter.memory_text"};
    const char* text = keys.at(std::min(chapter - 1, connect4::chapters_of_rules));
    return {{"title", catalogue.text(chapter_title(chapter))},
            {"text", catalogue.text({text})},
            {"card", card},
            {"cards", Repertoire::built_in().chapter(chapter).size()},
            {"board", board_page({connect4::course_board, false, move.moves}, catalogue)},
            {"remark", remark_page(taught_remark(move), catalogue)}};
}

storage::Json opening_page(const storage::Replay& game, const sessions::Opening& opening,
                           const std::optional<sessions::TaughtMove>& move, const Catalogue& catalogue) {
    storage::Json page{
        {"name", nullptr}, {"text", nullptr}, {"chapter", nullptr}, {"branches", storage::Json::array()}};
    const bool is_pupils_turn = game.moves.size() % 2 == 0;
    if (opening.is_foreseen && game.moves.size() > parting_move)
        page["name"] = catalogue.text(variation_name(game.moves));
    if (move) {
        page["text"] = catalogue.text(taught_remark(*move).text);
        if (const connect4::Card* card = Repertoire::built_in().move_after(game.moves).memory)
            page["chapter"] = card->chapter;
    } else if (!opening.is_foreseen && game.size == connect4::course_board) {
        page["text"] = catalogue.text({"opening.outside"});
    } else if (opening.branches.empty()) {
        page["text"] = catalogue.text({"opening.unknown"});
    }
    for (const sessions::Branch& branch : opening.branches) {
        std::vector<Message> details;
        if (branch.is_foreseen) details.push_back({is_pupils_turn ? "opening.course" : "opening.defence"});
        if (branch.games() > 0) details.push_back(record_sentence(branch));
        page["branches"].push_back({{"column", branch.column}, {"details", in_words(details, catalogue)}});
    }
    return page;
}

}  // namespace sobremesa::views
