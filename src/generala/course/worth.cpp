// Playing the games, and keeping the figures.
#include "generala/course/worth.hpp"

#include <cmath>

#include "base/text.hpp"
#include "generala/review/verdict.hpp"
#include "generala/solver/play.hpp"
#include "generala/solver/points.hpp"

namespace sobremesa::embedded {
/// The text of worth.txt.
std::string_view generala_thumbs();  // NOLINT(misc-use-internal-linkage): the build generates its definition.
}  // namespace sobremesa::embedded

namespace sobremesa::generala {
namespace {

/// The file has whole numbers of these parts of one.
constexpr double parts_of_one = 100'000;
constexpr std::array worth_fields{&Worth::times, &Worth::chance, &Worth::points, &Worth::right};

/// By how much the rule's choice is better than the habit, among some options.
double gain_in(const std::vector<Option>& ranked, const Dilemma& dilemma) {
    return judge(ranked, dilemma.habit).loss - judge(ranked, dilemma.advised).loss;
}

/// Adds to the sums what each rule gains in one throw, whose options are `ranked` by the chance of winning.
void add_throw(Worths& sums, const Sheet& sheet, const Throw& thrown, const std::vector<Option>& ranked) {
    for (const Thumb thumb : all_thumbs) {
        const std::optional<Dilemma> dilemma = dilemma_of(thumb, sheet, thrown);
        if (!dilemma) continue;
        Worth& sum = sums.at(static_cast<std::size_t>(thumb));
        const double gain = gain_in(ranked, *dilemma);
        sum.times += 1;
        sum.chance += gain;
        sum.points += gain_in(options_for_points(sheet, thrown), *dilemma);
        sum.right += gain >= 0 ? 1 : 0;
    }
}

}  // namespace

Worths measure_thumbs(const Table& table, int games, Random random) {
    Worths sums{};
    for (int game = 0; game < games; ++game) {
        for (Sheet sheet; !sheet.is_finished();) {
            const Advice advice = table.advice(sheet);
            play_turn(sheet, random, [&](const Throw& thrown) {
                const std::vector<Option> ranked = advice.options(thrown);
                add_throw(sums, sheet, thrown, ranked);
                return ranked.front().choice;
            });
        }
    }
    const double columns = 2.0 * games;
    for (Worth& sum : sums)
        sum = {sum.times / columns, sum.chance / columns, sum.points / columns, sum.right / std::max(sum.times, 1.0)};
    return sums;
}

std::string to_string(const Worths& worths) {
    std::string text;
    for (const Thumb thumb : all_thumbs) {
        text += name_of(thumb);
        for (const auto field : worth_fields)
            text += ' ' + std::to_string(std::lround(worths.at(static_cast<std::size_t>(thumb)).*field * parts_of_one));
        text += '\n';
    }
    return text;
}

Worth worth_of(Thumb thumb) {
    const std::string_view line = split(embedded::generala_thumbs(), "\n").at(static_cast<std::size_t>(thumb));
    const std::vector<std::string_view> words = split(line, " ");
    Worth worth;
    for (std::size_t index = 0; index < worth_fields.size(); ++index)
        worth.*worth_fields.at(index) = std::stoi(std::string(words.at(index + 1))) / parts_of_one;
    return worth;
}

}  // namespace sobremesa::generala
