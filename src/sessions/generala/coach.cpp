// From a saved game to its review and its lessons.
#include "sessions/generala/coach.hpp"

namespace sobremesa::sessions {
namespace {

/// Each player's total after each round, the last of which may be incomplete.
std::vector<std::vector<int>> totals_by_round(const generala::Game& game) {
    const int players = game.sheet().players();
    generala::Sheet sheet(game.sheet().rules(), players);
    std::vector<std::vector<int>> rounds;
    std::vector<int> turns_taken(players);
    for (const generala::Turn& turn : game.turns()) {
        const int round = turns_taken[turn.player]++;
        if (round == std::ssize(rounds)) rounds.push_back(rounds.empty() ? std::vector<int>(players) : rounds.back());
        sheet.set(turn.player, turn.row, turn.points);
        for (std::vector<int>& totals : std::span(rounds).subspan(round))
            totals[turn.player] = sheet.total(turn.player);
    }
    return rounds;
}

}  // namespace

std::vector<storage::Lesson> lessons_in(const GeneralaReview& review, const storage::TableSettings& table) {
    std::vector<storage::Lesson> lessons;
    if (!review.analysis) return lessons;
    for (int index = 0; const generala::Decision& decision : review.analysis->decisions) {
        if (decision.verdict.grade >= Grade::mistake && table.seats[decision.player].level == storage::person) {
            lessons.push_back({index, decision.player});
        }
        ++index;
    }
    return lessons;
}

GeneralaReview review_record(GeneralaAdviser& adviser, const storage::GeneralaRecord& record,
                             const std::stop_token& stop) {
    // In the order of generala::Unreviewable.
    static constexpr std::array reasons{"review.not_two_players", "review.missing_rolls", "review.broken_rules"};
    const generala::Game& game = record.game();
    GeneralaReview review{.totals = totals_by_round(game)};
    if (!game.is_regular()) {
        review.why_not = {"review.irregular"};
        return review;
    }
    if (const auto reason = why_unreviewable(record.table.rules, game.sheet().players(), game.turns())) {
        review.why_not = {reasons.at(static_cast<std::size_t>(*reason))};
        return review;
    }
    generala::Review& analysis =
        review.analysis.emplace(generala::review(adviser.table(record.table.rules, stop), game.turns()));
    if (const auto resigner = game.resigner()) {  // Resigning is a choice that gives away whatever chance was left.
        const double result = resigner == 0 ? 0 : 1;
        analysis.players.at(*resigner).loss += std::abs(result - analysis.result);
        analysis.result = result;
    }
    return review;
}

GeneralaReview review_game(const storage::DataDir& dir, GeneralaAdviser& adviser, const GeneralaEntry& game,
                           const std::stop_token& stop) {
    GeneralaReview review = review_record(adviser, game.record, stop);
    if (review.analysis && game.record.is_over()) {
        record_lessons(dir, generala_folder(dir), game.id, lessons_in(review, game.record.table));
    }
    return review;
}

}  // namespace sobremesa::sessions
