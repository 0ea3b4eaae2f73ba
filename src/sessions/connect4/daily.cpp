// Drawing the day's puzzle, and counting the tries at it.
#include "sessions/connect4/daily.hpp"

#include "connect4/course/finishing.hpp"

namespace sobremesa::sessions {

RoutineBook routine_of(const Connect4Player& player, Calendar now) {
    return {player.dir(), player.folder(), "", std::move(now)};
}

Connect4Exercise connect4_daily(Day day) {
    using enum connect4::Theme;
    constexpr int mondays_rating = 960;
    constexpr int rise_per_day = 75;
    // Each is played out, so that three guesses at a first move do not solve it.
    constexpr std::array themes{open_three, two_threats, stacked_threats, forcing_moves, odd_and_even, zugzwang};
    const std::chrono::weekday weekday{std::chrono::sys_days(std::chrono::days(day))};
    const int rating = mondays_rating + rise_per_day * static_cast<int>(weekday.iso_encoding() - 1);
    const auto in_reach = std::ranges::count_if(themes, [&](auto theme) { return easiest_rating(theme) <= rating; });
    Random random = random_of_day("connect4", day);
    const connect4::Theme theme = themes.at(random.below(static_cast<int>(in_reach)));
    return exercise_of("daily/" + day_text(day), find_problem(theme, connect4::course_board, rating, random));
}

Connect4Attempt answer_daily(Connect4Practice& practice, RoutineBook& book, Day day, const Connect4Exercise& puzzle,
                             const storage::Replay& game, std::optional<int> column, bool counts) {
    using enum Connect4Attempt::Outcome;
    practice.stop_noting();
    const Connect4Attempt attempt = column ? practice.answer(puzzle, game, *column) : practice.give_up(puzzle);
    const Answered tried = attempt.outcome == solved ? Answered::right : Answered::wrong;
    if (counts && attempt.outcome != goes_on) book.note_day(day, column ? tried : Answered::given_up);
    const bool is_out_of_tries = attempt.outcome == wrong && book.result_of(day).misses >= daily_tries;
    return is_out_of_tries ? practice.give_up(puzzle) : attempt;
}

}  // namespace sobremesa::sessions
