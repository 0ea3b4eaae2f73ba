// The reader and the writer of the remembered house rules.
#include "storage/generala/family_rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "generala/rules/rule_text.hpp"
#include "storage/generala/record.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::storage {
namespace {

/// How many choices with no name are kept. Those with one all are.
constexpr std::ptrdiff_t most_unnamed_rules = 20;

/// Where they are.
Path family_rules_file(const DataDir& dir) { return generala_folder(dir) / "rules.json"; }

/// The choices in the file. Throws a Failure if it cannot be read.
std::vector<FamilyRules> load_family_rules(const Path& file) {
    std::vector<FamilyRules> choices;
    if (const auto text = read_file(file, max_json_bytes)) {
        read_stored_json(file, *text, [&](const Json& fields) {
            for (const Json& each : fields.at("choices"))
                choices.push_back({each.at("name"), stored_rules(each.at("rules"))});
            return true;
        });
    }
    return choices;
}

/// The choices with a new one first. Other rules that had its name stay, with none.
std::vector<FamilyRules> with_choice(std::vector<FamilyRules> choices, FamilyRules choice) {
    const auto same = std::ranges::find(choices, choice.rules, &FamilyRules::rules);
    if (choice.name.empty() && same != choices.end()) choice = *same;
    for (FamilyRules& old : choices) {
        if (fold_case(old.name) == fold_case(choice.name)) old.name.clear();
    }
    std::vector<FamilyRules> kept{std::move(choice)};
    for (const FamilyRules& old : choices) {
        const bool has_room = std::ranges::count(kept, "", &FamilyRules::name) < most_unnamed_rules;
        const bool is_new = std::ranges::count(kept, old.rules, &FamilyRules::rules) == 0;
        if (!old.name.empty() || (has_room && is_new)) kept.push_back(old);
    }
    return kept;
}

}  // namespace

std::vector<FamilyRules> read_family_rules(const DataDir& dir) {
    std::vector<FamilyRules> choices;
    dir.attempt([&] { choices = load_family_rules(family_rules_file(dir)); });
    return choices;
}

void remember_rules(const DataDir& dir, const FamilyRules& choice) {
    const bool is_preset = std::ranges::count(generala::presets(), choice.rules, &generala::Preset::rules) > 0;
    if (choice.name.empty() && (is_preset || fits_two_flags(choice.rules))) return;
    dir.attempt([&] {
        const WriteAccess access(dir);
        const Path file = family_rules_file(dir);
        std::vector<FamilyRules> choices;
        try {
            choices = load_family_rules(file);
        } catch (const DamagedFile&) {
            dir.back_up(file, read_file(file, max_json_bytes).value_or(""));
        }
        Json list = Json::array();
        for (const auto& [name, rules] : with_choice(choices, choice)) {
            list.push_back({{"name", name}, {"rules", to_string(rules)}});
        }
        const std::string text = to_stored_json({{"choices", list}});
        if (text.size() > max_json_bytes) throw FileFailure("rules.no_room", {{"file", file.string()}});
        make_folder(file.parent_path());
        write_file(file, text);
    });
}

}  // namespace sobremesa::storage
