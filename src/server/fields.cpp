// The type and the range of each kind of field.
#include "server/fields.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "generala/rules/row_names.hpp"
#include "server/http.hpp"

namespace sobremesa::server {

Fields::Fields(Json object) : object_(std::move(object)) {
    if (!object_.is_object()) throw Refusal(Status::bad_request, "web.not_json");
}

bool Fields::has(const std::string& name) const { return object_.contains(name) && !object_.at(name).is_null(); }

std::string Fields::text(const std::string& name) const {
    if (!has(name) || !object_.at(name).is_string()) reject(name);
    return object_.at(name);
}

int Fields::number(const std::string& name, int lowest, int highest) const {
    if (!has(name) || !object_.at(name).is_number_integer()) reject(name);
    const double value = object_.at(name);
    if (value < lowest || value > highest) reject(name);
    return static_cast<int>(value);
}

std::optional<int> Fields::optional_number(const std::string& name) const {
    return has(name) ? std::optional(number(name)) : std::nullopt;
}

bool Fields::flag(const std::string& name) const {
    if (has(name) && !object_.at(name).is_boolean()) reject(name);
    return has(name) && object_.at(name).get<bool>();
}

std::vector<Fields> Fields::list(const std::string& name) const {
    if (!has(name) || !object_.at(name).is_array()) reject(name);
    std::vector<Fields> items;
    for (const Json& item : object_.at(name)) items.emplace_back(item);
    return items;
}

std::string Fields::bytes(const std::string& name) const {
    std::string content;
    for (const char32_t point : code_points(text(name)).value_or(U"")) {
        if (point > 0xff) reject(name);
        content += static_cast<char>(point);
    }
    return content;
}

generala::Dice Fields::dice(const std::string& name) const {
    const auto parsed = generala::parse_dice(text(name));
    if (!parsed) reject(name);
    return *parsed;
}

generala::Row Fields::row(const std::string& name) const {
    const auto named = generala::row_named(fold_word(text(name)));
    if (!named) reject(name);
    return *named;
}

int Fields::column(const connect4::Position& position) const {
    const int named = number("column");
    if (position.is_over() || !position.can_play(named)) throw Refusal(Status::refused, "web.illegal");
    return named;
}

const generala::Option& Fields::option(const sessions::RankedOptions& ranked) const {
    const auto choice = has("row") ? generala::Choice(row("row")) : generala::Choice(dice("keep"));
    const auto taken = std::ranges::find(ranked.options, choice, &generala::Option::choice);
    if (taken == ranked.options.end()) throw Refusal(Status::refused, "web.illegal");
    return *taken;
}

void Fields::reject(const std::string& name) {
    throw Refusal(Status::bad_request, "advice.bad_field", {{"field", name}});
}

}  // namespace sobremesa::server
