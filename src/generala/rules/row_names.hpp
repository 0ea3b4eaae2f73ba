// The names that people and other programs give the rows, in Spanish and English.
#pragma once

#include <optional>
#include <string_view>

#include "generala/rules/scoring.hpp"

namespace sobremesa::generala {

/// The row that `name` means: "e", "escalera", "3", "treses". The name must be in lower case, without accents.
[[nodiscard]] std::optional<Row> row_named(std::string_view name);

}  // namespace sobremesa::generala
