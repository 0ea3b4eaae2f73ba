// The catalogue's phrase for each kind of reason, of idea and of advice.
#include "views/connect4/reasons.hpp"

#include <array>

#include "connect4/review/forced_play.hpp"
#include "views/connect4/phrases.hpp"
#include "views/phrases.hpp"

namespace sobremesa::views {
namespace {

/// The key of a reason that says all by itself; null for one that an idea should follow.
const char* key_of_plain(const connect4::Verdict& verdict) {
    using enum connect4::Reason::Kind;
    const connect4::Reason& reason = verdict.reason;
    const bool stacked = reason.columns.size() == 2 && reason.columns[0] == reason.columns[1];
    switch (reason.kind) {
        case wins_now:
            return "reason.wins_now";
        case blocks:
            return "reason.blocks";
        case only_move:
            return "reason.only_move";
        case makes_two_threats:
            return stacked ? "reason.makes_stacked_threats" : "reason.makes_two_threats";
        case prevents_two_threats:
            return "reason.prevents_two_threats";
        case already_lost:
            return "reason.already_lost";
        case misses_win:
            return "reason.misses_win";
        case allows_win:
            return reason.columns.front() == verdict.column ? "reason.allows_win_above" : "reason.allows_win";
        case allows_two_threats:
            return stacked ? "reason.allows_stacked_threats" : "reason.allows_two_threats";
        default:
            return nullptr;
    }
}

/// The key of any other reason.
const char* key_of_opening(const connect4::Verdict& verdict) {
    using enum connect4::Reason::Kind;
    switch (verdict.reason.kind) {
        case wins_by_force:
            return "reason.wins";
        case loses_by_force:
            return verdict.reason.moves_to_win <= connect4::moves_of_near_win ? "reason.loses" : "reason.loses_later";
        case lets_win_slip:
            return verdict.proved ? "reason.slips" : "reason.risks";
        case wins_slower:
            return "reason.slower";
        case follows_proof:
            return "reason.follows_proof";
        case holds_draw:
            return "reason.holds_draw";
        case makes_threat:
            return verdict.idea ? "reason.promising" : "reason.makes_threat";
        case looks_good:
            return verdict.idea ? "reason.promising" : "reason.looks_good";
        default:
            if (!verdict.idea) return "reason.looks_worse";
            return verdict.idea->line.front() == verdict.column ? "reason.gives_ground" : "reason.misses_better";
    }
}

/// The key of the words between a reason and its `idea`. One about another column may not pass for the cause.
const char* key_of_link(const connect4::Verdict& verdict, const connect4::Idea& idea) {
    if (idea.line.front() == verdict.column) return "reason.because";
    if (verdict.best == verdict.column) return "reason.otherwise";
    return verdict.reason.kind == connect4::Reason::Kind::loses_by_force ? "reason.instead" : "reason.because";
}

/// The sentence `key` about the move at `index`.
Message sentence_on(const char* key, const sessions::Connect4Review& review, int index, Naming naming) {
    const connect4::Verdict& verdict = review.verdicts.moves[index];
    return {key,
            {{"number", index + 1},
             {"disc", naming.disc(verdict.player)},
             {"column", verdict.column + naming.first_column},
             {"grade", grade_name(verdict.grade)},
             {"proof", Message{verdict.proved ? "review.proved" : "review.estimated"}},
             {"reason", reason_phrase(verdict, naming)},
             {"best", verdict.best + naming.first_column}}};
}

/// What the summary says of the move that lost, if anybody lost.
std::optional<Message> turning_sentence(const sessions::Connect4Review& review, Naming naming) {
    if (const std::optional<int> index = review.verdicts.decisive()) {
        if (index == review.verdicts.lesson) return Message{"summary.decided_there"};
        return sentence_on(review.verdicts.lesson ? "summary.in_theory" : "summary.decisive", review, *index, naming);
    }
    if (review.resigned) return Message{"summary.not_lost"};
    if (review.game.position().winner()) return Message{"summary.no_way_out"};
    return std::nullopt;
}

/// The advice in the sentence `key`, which takes its column and its reason.
Remark remark_on(const char* key, const sessions::Connect4Advice& advice) {
    const Message reason = reason_phrase(advice.verdict, {advice.game.rival_began});
    return {{key, {{"column", advice.verdict.column}, {"reason", reason}}},
            diagram_of(advice.game, advice.verdict.idea)};
}

}  // namespace

Message theme_name(connect4::Theme theme) {
    constexpr std::array keys{"theme.centre",        "theme.defence",       "theme.open_three",
                              "theme.two_threats",   "theme.poisoned_cell", "theme.stacked_threats",
                              "theme.forcing_moves", "theme.odd_and_even",  "theme.useless_threat",
                              "theme.zugzwang"};
    return {keys.at(static_cast<std::size_t>(theme))};
}

Message idea_clause(const connect4::Idea& idea, std::optional<int> understood, Naming naming) {
    constexpr std::array keys{// In the order of Idea::Kind.
                              "idea.four",
                              "idea.block",
                              "idea.immediate_threat",
                              "idea.poisoned_cell",
                              "idea.open_three",
                              "idea.two_threats",
                              "idea.stacked_threats",
                              "idea.forcing_moves",
                              "idea.odd_threat",
                              "idea.even_threat",
                              "idea.waiting_threat",
                              "idea.undercut",
                              "idea.wasted_threat",
                              "idea.hasty_threat",
                              "idea.zugzwang",
                              "idea.support",
                              "idea.key_cell",
                              "idea.cut",
                              "idea.centre"};
    Message clause{keys.at(static_cast<std::size_t>(idea.kind)),
                   {{"disc", naming.disc(idea.player)},
                    {"other", naming.disc(1 - idea.player)},
                    {"column", idea.cells.front().column + naming.first_column},
                    {"other_column", idea.cells.back().column + naming.first_column}}};
    if (idea.line.size() > 1) clause = {"idea.after", {{"idea", clause}}};
    if (idea.line.front() == understood) return clause;
    return {"idea.with", {{"column", idea.line.front() + naming.first_column}, {"idea", clause}}};
}

Message reason_phrase(const connect4::Verdict& verdict, Naming naming) {
    constexpr std::array directions{"direction.vertical", "direction.horizontal", "direction.diagonal"};
    const connect4::Reason& reason = verdict.reason;
    const char* plain = key_of_plain(verdict);
    Message phrase{plain != nullptr ? plain : key_of_opening(verdict),
                   {{"moves", reason.moves_to_win}, {"rival", naming.disc(1 - verdict.player)}}};
    if (reason.direction)
        phrase.arguments.emplace_back("direction", Message{directions.at(static_cast<std::size_t>(*reason.direction))});
    if (!reason.columns.empty()) {
        phrase.arguments.emplace_back("column", reason.columns.front() + naming.first_column);
        phrase.arguments.emplace_back("other", reason.columns.back() + naming.first_column);
    }
    if (!reason.line.empty()) phrase.arguments.emplace_back("reply", reason.line.back() + naming.first_column);
    if (plain != nullptr || !verdict.idea) return phrase;
    return {key_of_link(verdict, *verdict.idea),
            {{"reason", phrase}, {"idea", idea_clause(*verdict.idea, verdict.column, naming)}}};
}

Message move_sentence(const sessions::Connect4Review& review, int index, int first_column) {
    const connect4::Verdict& verdict = review.verdicts.moves[index];
    const Naming naming{review.game.rival_began, first_column};
    Message sentence =
        sentence_on(verdict.best == verdict.column ? "moment.good_move" : "moment.bad_move", review, index, naming);
    if (verdict.second_idea) {
        sentence.key = "moment.contrasted";
        sentence.arguments.emplace_back("second", idea_clause(*verdict.second_idea, std::nullopt, naming));
    }
    return sentence;
}

Message outcome_sentence(const sessions::GameToReview& game) {
    if (!game.resigned) return ending_sentence(game.game);
    return {"summary.resigned", {{"disc", disc_letter(game.game, *game.resigned)}}};
}

std::optional<Message> first_look_sentence(const sessions::Connect4Review& review) {
    const std::optional<int> index = review.won_since();
    if (!index) return std::nullopt;
    return Message{"summary.first_look", {{"number", *index + 1}}};
}

std::vector<Message> summary_sentences(const sessions::Connect4Review& review, int first_column) {
    const Naming naming{review.game.rival_began, first_column};
    std::vector<Message> sentences{outcome_sentence(review)};
    if (const std::optional<int> lesson = review.verdicts.lesson)
        sentences.push_back(sentence_on("summary.lesson", review, *lesson, naming));
    const std::optional<Message> turning = turning_sentence(review, naming);
    const bool rival_turned_it = review.verdicts.decisive().value_or(review.advisee()) % 2 != review.advisee();
    if (turning && !rival_turned_it) sentences.push_back(*turning);
    const auto accuracy = [&](bool of_x) {
        const std::optional<double> share = review.verdicts.accuracy(of_x == naming.rival_began ? 1 : 0);
        return share ? percent(*share, 0) : "-";
    };
    sentences.push_back({"summary.accuracy", {{"own", accuracy(true)}, {"rival", accuracy(false)}}});
    const Argument advisee{"disc", naming.disc(review.advisee())};
    const std::optional<connect4::Theme> weakness = review.verdicts.weakness(review.advisee());
    sentences.push_back(weakness ? Message{"summary.weakness", {advisee, {"theme", theme_name(*weakness)}}}
                                 : Message{"summary.no_weakness", {advisee}});
    if (turning && rival_turned_it) sentences.push_back(*turning);
    return sentences;
}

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
