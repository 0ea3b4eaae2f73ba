// From the marks of a board to a game: which mark is which, which way is down, and who began.
#pragma once

#include <vector>

#include "connect4/positions/marks.hpp"
#include "connect4/positions/pasted.hpp"

namespace sobremesa::connect4 {

/// The position that these rows draw, either way up. Throws a Failure that names the cause if they draw none.
[[nodiscard]] Pasted read_rows(const std::vector<Marks>& rows, const PasteOptions& options);

/// The same for all the cells in one list, row by row or column by column, with perhaps a label after them.
[[nodiscard]] Pasted read_cells(Marks cells, const PasteOptions& options);

/// The board for a position that shows the size `shown`. Throws a Failure if the options ask for another.
[[nodiscard]] Size agreed_size(Size shown, const PasteOptions& options);

}  // namespace sobremesa::connect4
