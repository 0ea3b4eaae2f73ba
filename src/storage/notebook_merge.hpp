// Adding one notebook to another.
#pragma once

#include "storage/notebook.hpp"

namespace sobremesa::storage {

/// Gives `ours` the mistakes that `theirs` has in a game of both, which has a number in each, where they differ from
/// what it had `before`. What ours alone has noted of them stays.
void merge_lessons(Notebook& ours, int id, const Notebook& theirs, int their_id, const Notebook& before);

/// Makes in `ours` the changes of level and of rating that led from `before` to `theirs`.
void repeat_changes(Notebook& ours, const Notebook& theirs, const Notebook& before);

}  // namespace sobremesa::storage
