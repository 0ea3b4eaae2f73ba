// The catalogue's phrase for each kind of reason.
#include "views/connect4/reasons.hpp"

#include <array>

#include "views/connect4/phrases.hpp"
#include "views/phrases.hpp"

namespace sobremesa::views {
namespace {

/// The key of a reason's phrase.
const char* key_of(const connect4::Reason& reason) {
    using enum connect4::Reason::Kind;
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
        case makes_threat:
            return "reason.makes_threat";
        case wins_by_force:
            return "reason.wins_by_force";
        case holds_draw:
            return "reason.holds_draw";
        case already_lost:
            return "reason.already_lost";
        case looks_good:
            return "reason.looks_good";
        case misses_win:
            return "reason.misses_win";
        case allows_win:
            return "reason.allows_win";
        case allows_two_threats:
            return stacked ? "reason.allows_stacked_threats" : "reason.allows_two_threats";
        case loses_by_force:
            return "reason.loses_by_force";
        case lets_win_slip:
            return "reason.lets_win_slip";
        case wins_slower:
            return "reason.wins_slower";
        case looks_worse:
            break;
    }
    return "reason.looks_worse";
}

}  // namespace

Message reason_phrase(const connect4::Verdict& verdict, int first_column) {
    constexpr std::array directions{"direction.vertical", "direction.horizontal", "direction.diagonal"};
    const connect4::Reason& reason = verdict.reason;
    constexpr std::size_t most_told = 9;  // Nobody follows a longer line in a sentence.
    connect4::Moves start = reason.line;
    start.resize(std::min(start.size(), most_told));
    Message phrase{key_of(reason), {{"moves", reason.moves_to_win}, {"line", spaced(start, first_column)}}};
    if (reason.direction)
        phrase.arguments.emplace_back("direction", Message{directions.at(static_cast<std::size_t>(*reason.direction))});
    if (!reason.columns.empty()) {
        phrase.arguments.emplace_back("column", reason.columns.front() + first_column);
        phrase.arguments.emplace_back("other", reason.columns.back() + first_column);
    }
    if (!reason.line.empty()) phrase.arguments.emplace_back("reply", reason.line.back() + first_column);
    return phrase;
}

Message column_sentence(std::string key, const connect4::Verdict& verdict) {
    return {std::move(key), {{"column", verdict.column}, {"reason", reason_phrase(verdict)}}};
}

Message refutation(const connect4::Verdict& verdict) {
    using enum connect4::Reason::Kind;
    const auto kind = verdict.reason.kind;
    const bool is_telling = kind == allows_win || kind == allows_two_threats || kind == loses_by_force;
    return is_telling ? column_sentence("practice.refuted", verdict) : Message{"practice.wrong"};
}

Message move_sentence(const sessions::Connect4Review& review, int index, int first_column) {
    const connect4::Verdict& verdict = review.verdicts.moves[index];
    return {verdict.best == verdict.column ? "moment.good_move" : "moment.bad_move",
            {{"number", index + 1},
             {"disc", disc_letter(review.game, index)},
             {"column", verdict.column + first_column},
             {"grade", grade_name(verdict.grade)},
             {"proof", Message{verdict.proved ? "review.proved" : "review.estimated"}},
             {"reason", reason_phrase(verdict, first_column)},
             {"best", verdict.best + first_column}}};
}

}  // namespace sobremesa::views
