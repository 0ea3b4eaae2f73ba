// Choosing the catalogue's sentence for each thing that happens in Generala.
#include "views/generala/phrases.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "views/phrases.hpp"

namespace sobremesa::views {

using generala::Dice;
using generala::Option;
using storage::Seat;

Message player_name(std::span<const Seat> seats, int player) {
    const Seat& seat = seats[player];
    if (!seat.name.empty()) return as_is(seat.name);
    if (seat.level == storage::person) return {"seat.person", {{"number", player + 1}}};
    const auto computers =
        std::ranges::count_if(seats, [](const Seat& other) { return other.level != storage::person; });
    return {"seat.computer", {{"number", player + 1}, {"count", computers}}};
}

Message names_of(std::span<const Seat> seats, std::span<const int> some) {
    std::vector<Message> names;
    for (const int player : some) names.push_back(player_name(seats, player));
    return list_of(names);
}

Message table_phrase(std::span<const Seat> seats) {
    std::vector<Message> names;
    for (int player = 0; player < std::ssize(seats); ++player) {
        const Seat& seat = seats[player];
        const Message name = player_name(seats, player);
        const char* const key = seat.name.empty() ? "seat.with_level" : "seat.named_computer";
        names.push_back(seat.level == storage::person ? name : Message{key, {{"name", name}, {"level", seat.level}}});
    }
    return list_of(names);
}

Message row_name(generala::Row row) { return {fmt::format("row.{}", label_of(row))}; }

std::string spaced(const Dice& dice) { return fmt::format("{}", fmt::join(dice.faces(), " ")); }

Message option_phrase(const Option& option, const Dice& dice) {
    if (const auto* row = std::get_if<generala::Row>(&option.choice)) {
        return {"option.score", {{"row", label_of(*row)}, {"count", option.points}}};
    }
    const Dice& kept = std::get<Dice>(option.choice);
    if (kept.size() == 0) return {"option.roll_all"};
    return {"option.roll", {{"dice", to_string(dice.without(kept))}, {"kept", spaced(kept)}}};
}

Message value_phrase(const Option& option, bool for_points) {
    if (for_points) return {"option.points", {{"points", fmt::format("{:.1f}", option.value)}}};
    return as_is(fmt::format("{:.1f}%", 100 * option.value));
}

Message comparison(std::string key, const Option& chosen, const Option& best, const Dice& dice, bool for_points) {
    return {std::move(key),
            {{"chosen", option_phrase(chosen, dice)},
             {"value", value_phrase(chosen, for_points)},
             {"best", option_phrase(best, dice)},
             {"best_value", value_phrase(best, for_points)}}};
}

Message decision_phrase(const generala::Decision& decision) {
    const generala::Verdict& verdict = decision.verdict;
    const char* const key = verdict.grade == Grade::best ? "review.best_choice" : "review.worse_choice";
    return comparison(key, verdict.chosen, verdict.best, decision.thrown.dice);
}

Message turn_sentence(std::span<const Seat> seats, const generala::Turn& turn, const generala::Rules& rules) {
    return {is_generala_real(turn.row, turn.points, rules) ? "generala.real" : "generala.scored",
            {{"name", player_name(seats, turn.player)}, {"count", turn.points}, {"row", row_name(turn.row)}}};
}

Message winners_sentence(std::span<const Seat> seats, const generala::Sheet& sheet, std::span<const int> winners) {
    const char* const key = winners.size() == 1 ? "generala.winner" : "generala.tie";
    return {sheet.generala_real_holder() ? "generala.winner_by_real" : key,
            {{"names", names_of(seats, winners)}, {"count", sheet.total(winners.front())}}};
}

Message ending_sentence(const storage::GeneralaRecord& record) {
    const std::vector<int> winners = record.winners();
    if (winners.empty()) return {"replay.unfinished"};
    const std::span<const Seat> seats = record.table.seats;
    if (!record.resigned) return winners_sentence(seats, record.game.sheet(), winners);
    return {"generala.resigned",
            {{"name", player_name(seats, record.game.player())},
             {"names", names_of(seats, winners)},
             {"count", std::ssize(winners)}}};
}

std::string totals_line(const storage::GeneralaRecord& record, const Catalogue& catalogue) {
    std::vector<std::string> totals(record.table.seats.size());
    for (int player = 0; std::string & total : totals) {
        total = fmt::format("{}: {}", catalogue.text(player_name(record.table.seats, player)),
                            record.game.sheet().total(player));
        ++player;
    }
    return fmt::format("{}", fmt::join(totals, ", "));
}

Message state_phrase(const storage::GeneralaRecord& record) {
    const std::vector<int> winners = record.winners();
    if (winners.empty()) return {"history.unfinished"};
    return {"history.winners", {{"count", std::ssize(winners)}, {"names", names_of(record.table.seats, winners)}}};
}

std::vector<Message> trend_sentences(std::span<const sessions::GeneralaProgress> people) {
    std::vector<Message> sentences;
    for (const auto& [seat, player, points, mistakes] : people) {
        const Argument name{"name", player_name(std::vector(player + 1, seat), player)};
        if (points) sentences.push_back(trend_sentence({"trend.points_of", {name}}, *points, true));
        if (mistakes) sentences.push_back(trend_sentence({"trend.mistakes_of", {name}}, *mistakes, false));
    }
    return sentences;
}

Message moment_sentence(std::span<const Seat> seats, const generala::Review& review, const generala::Moment& moment) {
    const generala::Decision& decision = review.decisions[moment.decision];
    const generala::Verdict& verdict = decision.verdict;
    const Message luck{moment.after > moment.before ? "moment.lucky" : "moment.unlucky",
                       {{"before", percent(moment.before)}, {"after", percent(moment.after)}}};
    const Message choice = comparison("moment.choice", verdict.chosen, verdict.best, decision.thrown.dice);
    return {"moment.generala",
            {{"round", decision.round()},
             {"name", player_name(seats, decision.player)},
             {"dice", spaced(decision.thrown.dice)},
             {"roll", decision.thrown.roll},
             {"what", moment.cause == generala::Moment::Cause::luck ? luck : choice}}};
}

}  // namespace sobremesa::views
