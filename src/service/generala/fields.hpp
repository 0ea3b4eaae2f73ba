// The fields that the calls of Generala share. Each function throws a Failure that says what is wrong with one.
#pragma once

#include "service/fields.hpp"
#include "sessions/generala/adviser.hpp"

namespace sobremesa::service {

/// Up to five dice, as digits.
[[nodiscard]] generala::Dice dice_in(const Fields& fields, const std::string& name);
/// A row of the sheet, by its label.
[[nodiscard]] generala::Row row_in(const Fields& fields, const std::string& name);
/// The one of the `ranked` options that the field `row`, or else `keep`, takes.
[[nodiscard]] const generala::Option& option_in(const Fields& fields, const sessions::RankedOptions& ranked);

}  // namespace sobremesa::service
