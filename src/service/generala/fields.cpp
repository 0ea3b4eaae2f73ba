// Reading dice, rows and choices.
#include "service/generala/fields.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "generala/rules/row_names.hpp"

namespace sobremesa::service {

generala::Dice dice_in(const Fields& fields, const std::string& name) {
    const auto dice = generala::parse_dice(fields.text(name));
    if (!dice) Fields::reject(name);
    return *dice;
}

generala::Row row_in(const Fields& fields, const std::string& name) {
    const auto row = generala::row_named(fold_word(fields.text(name)));
    if (!row) Fields::reject(name);
    return *row;
}

const generala::Option& option_in(const Fields& fields, const sessions::RankedOptions& ranked) {
    using generala::Choice;
    const Choice choice = fields.has("row") ? Choice(row_in(fields, "row")) : Choice(dice_in(fields, "keep"));
    const auto taken = std::ranges::find(ranked.options, choice, &generala::Option::choice);
    if (taken == ranked.options.end()) throw Failure("web.illegal", {});
    return *taken;
}

}  // namespace sobremesa::service
