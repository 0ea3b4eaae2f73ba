// What was read in a pasted text, and the readings among which the person has to choose.
#pragma once

#include "connect4/positions/pasted.hpp"
#include "storage/json.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// Where a reading is chosen.
enum class Chooser { command, python };

/// A position that was read.
[[nodiscard]] storage::Json pasted_json(const connect4::Pasted& pasted);

/// The line of a passage that got no answer, and why.
[[nodiscard]] Message unsettled_cause(const connect4::Unsettled& unsettled);

/// The same, and then each reading on a line, with the arguments that choose it.
[[nodiscard]] Message unsettled_message(const connect4::Unsettled& unsettled, Chooser chooser);

/// The same for the page: `line`, `text` and `readings`, each with up to `most` of its positions, and the first's
/// discs.
[[nodiscard]] storage::Json unsettled_json(const connect4::Unsettled& unsettled, std::size_t most,
                                           const Catalogue& words);

}  // namespace sobremesa::views
