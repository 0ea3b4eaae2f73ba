// What a teacher sees of a homework: its table, for the page and for a spreadsheet.
#pragma once

#include "sessions/classroom/homework.hpp"
#include "storage/json.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// A pupil's `marks`, with the `wrong` answers in each, and how many exercises they have `done`, `solved` and solved
/// at the `first_try`.
[[nodiscard]] storage::Json pupil_page(const sessions::Pupil& pupil);

/// The `pupils`, the `exercises` under their `titles`, the `hardest` of those, and the same table as `csv`.
[[nodiscard]] storage::Json results_page(const sessions::Homework& homework, const std::vector<std::string>& titles,
                                         const Catalogue& catalogue);

}  // namespace sobremesa::views
