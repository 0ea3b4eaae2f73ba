// A row for each pupil, and a column for each exercise.
#include "views/classroom/homework.hpp"

#include <algorithm>
#include <array>

#include "views/classroom/spreadsheet.hpp"

namespace sobremesa::views {
namespace {

using sessions::Mark;
using sessions::Pupil;
using sessions::Work;
using storage::Json;
using storage::object_of;

/// The names of a pupil's totals, in JSON and in the catalogue.
constexpr std::array total_names{"done", "solved", "first_try"};
constexpr std::array total_keys{"homework.done", "homework.solved", "homework.first_try"};

/// Those totals.
std::array<int, 3> totals_for(const Pupil& pupil) {
    std::array<int, 3> totals{};
    for (const Work& work : pupil.work) {
        totals[0] += work.is_done() ? 1 : 0;
        totals[1] += work.is_solved() ? 1 : 0;
        totals[2] += work.mark == Mark::first_try ? 1 : 0;
    }
    return totals;
}

/// The table as CSV.
std::string homework_csv(const std::vector<Pupil>& roll, const std::vector<std::string>& titles,
                         const Catalogue& catalogue) {
    constexpr std::array marks{"", "homework.begun", "homework.first_try", "homework.after_errors",
                               "homework.given_up"};  // In the order of Mark.
    Spreadsheet sheet(catalogue);
    sheet.add(catalogue.text({"class.name"}));
    for (const char* key : total_keys) sheet.add(catalogue.text({key}));
    for (int number = 0; const std::string& title : titles) sheet.add(std::to_string(++number) + ". " + title);
    sheet.end_row();
    for (const Pupil& pupil : roll) {
        sheet.add(pupil.name);
        for (const int total : totals_for(pupil)) sheet.add(total);
        for (const Work& work : pupil.work) {
            const char* const key = marks.at(static_cast<std::size_t>(work.mark));
            sheet.add(work.mark == Mark::none ? "" : catalogue.text({key, {{"count", work.wrong}}}));
        }
        sheet.end_row();
    }
    return sheet.bytes();
}

}  // namespace

Json pupil_page(const Pupil& pupil) {
    Json marks = Json::array();
    for (const Work& work : pupil.work)
        marks.push_back(object_of({{"mark", name_of(work.mark)}, {"wrong", work.wrong}}));
    Json page = object_of({{"id", pupil.id}, {"name", pupil.name}, {"marks", std::move(marks)}});
    for (std::size_t place = 0; const int total : totals_for(pupil)) page[total_names.at(place++)] = total;
    return page;
}

Json results_page(const sessions::Homework& homework, const std::vector<std::string>& titles,
                  const Catalogue& catalogue) {
    const std::vector<Pupil> roll = homework.roll();
    Json pupils = Json::array();
    for (const Pupil& pupil : roll) pupils.push_back(pupil_page(pupil));
    Json exercises = Json::array();
    for (int number = 0; const std::string& title : titles) {
        const sessions::Difficulty each = difficulty_of(homework, number++);
        exercises.push_back(object_of({{"title", title},
                                       {"tried", each.tried},
                                       {"first_try", each.first_try},
                                       {"solved", each.solved},
                                       {"wrong", each.wrong}}));
    }
    return object_of({{"pupils", std::move(pupils)},
                      {"exercises", std::move(exercises)},
                      {"hardest", hardest_exercises(homework)},
                      {"csv", homework_csv(roll, titles, catalogue)}});
}

}  // namespace sobremesa::views
