// The reader and the writer of the remembered house rules, and the merge of two such memories.
#include "storage/generala/family_rules.hpp"

#include <algorithm>
#include <map>
#include <tuple>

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

/// All that is remembered. Rules are kept as their text.
struct RuleMemory {
    std::map<std::string, Stamp> used;  ///< When each set of rules was last chosen.
    /// By each name as names are compared: when it was given, its spelling, and its rules.
    std::map<std::string, std::tuple<Stamp, std::string, std::string>> names;
    std::map<std::string, Stamp> forgotten;  ///< When each set of rules was last removed.

    /// A time after that of every choice.
    [[nodiscard]] Stamp next_stamp() const {
        Stamp latest = 0;
        for (const auto* stamps : {&used, &forgotten}) {
            for (const auto& [rules, stamp] : *stamps) latest = std::max(latest, stamp);
        }
        return stamp_after(latest);
    }

    /// Whether something was done to some rules after they were last removed.
    [[nodiscard]] bool stands(const std::string& rules, Stamp done) const {
        return !forgotten.contains(rules) || done > forgotten.at(rules);
    }

    /// Notes a choice, unless a later one says otherwise.
    void note(const std::string& name, const std::string& rules, Stamp chosen, Stamp named) {
        used[rules] = std::max(used[rules], chosen);
        if (!name.empty()) names[fold_case(name)] = std::max(names[fold_case(name)], {named, name, rules});
    }

    /// The choices as they are stored, latest first.
    [[nodiscard]] Json listed() const {
        std::vector<std::pair<Stamp, std::string>> latest_first;
        latest_first.reserve(used.size());
        for (const auto& [rules, chosen] : used) {
            if (stands(rules, chosen)) latest_first.emplace_back(chosen, rules);
        }
        std::ranges::sort(latest_first, std::greater{});
        std::map<std::string, std::map<std::pair<Stamp, std::string>, Json, std::greater<>>> by_rules;
        for (const auto& [key, given] : names) {
            const auto& [named, name, rules] = given;
            if (!stands(rules, named)) continue;
            by_rules[rules][{named, name}] = {
                {"name", name}, {"rules", rules}, {"used", used.at(rules)}, {"named", named}};
        }
        Json list = Json::array();
        for (std::ptrdiff_t unnamed = 0; const auto& [chosen, rules] : latest_first) {
            for (const auto& [age, choice] : by_rules[rules]) list.push_back(choice);
            if (by_rules[rules].empty() && unnamed++ < most_unnamed_rules)
                list.push_back({{"name", ""}, {"rules", rules}, {"used", chosen}});
        }
        return list;
    }

    /// The same choices, as they are offered.
    [[nodiscard]] std::vector<FamilyRules> choices() const {
        std::vector<FamilyRules> offered;
        for (const Json& each : listed()) offered.push_back({each.at("name"), stored_rules(each.at("rules"))});
        return offered;
    }
};

/// The memory in the file. Throws a Failure if it cannot be read.
RuleMemory load_rule_memory(const Path& file) {
    RuleMemory memory;
    read_stored_file(file, [&](const Json& fields) {
        // An earlier format has no times, only the order.
        for (auto place = std::ssize(fields.at("choices")); const Json& each : fields.at("choices")) {
            memory.note(each.at("name"), to_string(stored_rules(each.at("rules"))),
                        each.contains("used") ? stamp_in(each, "used") : place--, stamp_in(each, "named"));
        }
        for (const Json& each : fields.value("forgotten", Json::array()))
            memory.forgotten[each.at("rules")] = stamp_in(each, "when");
        return true;
    });
    return memory;
}

/// Changes the stored memory. A failure is a warning.
void update_rule_memory(const DataDir& dir, const std::function<void(RuleMemory&)>& change) {
    dir.attempt([&] {
        const WriteAccess access(dir);
        RuleMemory memory = load_to_change(dir, family_rules_file(dir), load_rule_memory);
        const auto fields = [&] {
            Json stored{{"choices", memory.listed()}};
            for (const auto& [rules, when] : memory.forgotten)
                stored["forgotten"].push_back({{"rules", rules}, {"when", when}});
            return stored;
        };
        const Json before = fields();
        change(memory);
        if (const Json after = fields(); after != before) write_stored_file(family_rules_file(dir), after);
    });
}

}  // namespace

std::vector<FamilyRules> read_family_rules(const DataDir& dir) {
    std::vector<FamilyRules> choices;
    dir.attempt([&] { choices = load_rule_memory(family_rules_file(dir)).choices(); });
    return choices;
}

void remember_rules(const DataDir& dir, const FamilyRules& choice) {
    const bool is_preset = std::ranges::count(generala::presets(), choice.rules, &generala::Preset::rules) > 0;
    if (choice.name.empty() && is_preset) return;
    update_rule_memory(dir, [&](RuleMemory& memory) {
        const Stamp now = memory.next_stamp();
        memory.note(choice.name, to_string(choice.rules), now, now);
    });
}

void forget_rules(const DataDir& dir, const generala::Rules& rules) {
    update_rule_memory(dir, [&](RuleMemory& memory) {
        const Stamp now = memory.next_stamp();
        if (memory.used.contains(to_string(rules))) memory.forgotten[to_string(rules)] = now;
    });
}

std::pair<int, std::vector<std::string>> merge_family_rules(const DataDir& ours, const DataDir& theirs) {
    RuleMemory other;
    theirs.attempt([&] { other = load_rule_memory(family_rules_file(theirs)); });
    if (other.used.empty() && other.forgotten.empty()) return {};
    const std::vector<FamilyRules> known = read_family_rules(ours);
    update_rule_memory(ours, [&](RuleMemory& memory) {
        for (const auto& [rules, when] : other.forgotten)
            memory.forgotten[rules] = std::max(memory.forgotten[rules], when);
        for (const Json& each : other.listed()) {
            memory.note(each.at("name"), each.at("rules"), stamp_in(each, "used"), stamp_in(each, "named"));
        }
    });
    int added = 0;
    std::vector<std::string> redefined;
    for (const FamilyRules& choice : read_family_rules(ours)) {
        const auto had_name = [&](const FamilyRules& old) { return fold_case(old.name) == fold_case(choice.name); };
        const auto named = choice.name.empty() ? known.end() : std::ranges::find_if(known, had_name);
        if (named != known.end() && named->rules != choice.rules) redefined.push_back(choice.name);
        const bool is_known = choice.name.empty() ? std::ranges::count(known, choice.rules, &FamilyRules::rules) > 0
                                                  : named != known.end();
        if (!is_known) ++added;
    }
    return {added, redefined};
}

}  // namespace sobremesa::storage
