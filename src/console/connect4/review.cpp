// The three parts of a review.
#include "console/connect4/review.hpp"

#include <algorithm>

#include "console/chart.hpp"
#include "console/connect4/drawing.hpp"
#include "console/text_table.hpp"
#include "views/connect4/phrases.hpp"
#include "views/connect4/reasons.hpp"

namespace sobremesa::console {
namespace {

/// Prints how the game went for X.
void print_course(const Screen& screen, const sessions::Connect4Review& review) {
    std::vector<double> course;
    course.reserve(review.verdicts.moves.size());
    for (const connect4::Verdict& verdict : review.verdicts.moves) {
        course.push_back(review.prospects_of_x(verdict));
    }
    screen.say({"review.chart_by_move"}, Style::strong);
    print_chart(course,
                {screen.text({"review.wins", {{"disc", "X"}}}), screen.text({"review.level"}),
                 screen.text({"review.wins", {{"disc", "O"}}})},
                1);
}

/// Prints each move's grade, and then the reasons of the mistakes that were not among the moments.
void print_moves(const Screen& screen, const sessions::Connect4Review& review, int first_column) {
    const std::vector<connect4::Verdict>& moves = review.verdicts.moves;
    std::vector<TextRow> rows{heading_row(screen, {"review.connect4_headings"})};
    std::vector<int> other_mistakes;
    for (int index = 0; index < std::ssize(moves); ++index) {
        const connect4::Verdict& verdict = moves[index];
        rows.push_back({{std::to_string(index + 1)},
                        {std::string(views::disc_letter(review.game, index))},
                        {std::to_string(verdict.column + first_column)},
                        {verdict.best == verdict.column ? "" : std::to_string(verdict.best + first_column)},
                        grade_cell(screen, verdict.grade),
                        {screen.text({verdict.proved ? "review.proved" : "review.estimated"}), Style::faint}});
        const bool is_moment = std::ranges::count(review.verdicts.moments, index) > 0;
        if (verdict.grade >= Grade::mistake && !is_moment) other_mistakes.push_back(index);
    }
    print_table(rows, ">>>><");
    if (other_mistakes.empty()) return;
    print_line();
    screen.say({"review.other_mistakes"}, Style::strong);
    for (const int index : other_mistakes)
        print_paragraph(screen.text(views::move_sentence(review, index, first_column)), "- ");
}

}  // namespace

void print_review(const Screen& screen, const sessions::Connect4Review& review, int first_column) {
    if (review.verdicts.moves.empty()) {
        screen.say({"review.no_moves"});
        return;
    }
    screen.say({review.verdicts.moments.empty() ? "review.no_moments" : "review.moments"}, Style::strong);
    for (const int index : review.verdicts.moments) {
        print_paragraph(screen.text(views::move_sentence(review, index, first_column)), "- ");
        print_board(review.game.first(index + 1), first_column);
    }
    print_line();
    print_course(screen, review);
    print_line();
    print_moves(screen, review, first_column);
}

}  // namespace sobremesa::console
