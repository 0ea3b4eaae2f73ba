// Which board a pasted position is on, from what it shows, what its captions say and what the reader was told.
#pragma once

#include <optional>
#include <vector>

#include "connect4/positions/captions.hpp"
#include "connect4/positions/pasted.hpp"

namespace sobremesa::connect4 {

inline constexpr Size classic_size{7, 6};

/// Whether a board of the size `shown` is that one, perhaps without the empty rows at its top.
[[nodiscard]] constexpr bool fits_in(Size shown, Size size) {
    return shown.columns == size.columns && shown.rows <= size.rows;
}

/// Whether a side is under four. Far more scraps of text than boards are.
[[nodiscard]] constexpr bool is_small(Size size) { return std::min(size.columns, size.rows) < line_length; }

/// The board for a position that names the size `shown`. Throws a Failure if the options ask for another.
[[nodiscard]] Size agreed_size(Size shown, const PasteOptions& options);

/// The size that the position must have, if any. Throws a Failure if the captions describe a game that is not ours,
/// or another board than the options.
[[nodiscard]] std::optional<Size> binding_size(const Captions& captions, const PasteOptions& options);

/// The boards for a position that does not show its own: none if nothing is known.
[[nodiscard]] std::vector<Size> sizes_told(const Captions& captions, const PasteOptions& options);

}  // namespace sobremesa::connect4
