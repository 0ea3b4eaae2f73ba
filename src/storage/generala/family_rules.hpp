// generala/rules.json: the house rules that have been played in this directory, so that they can be offered again.
#pragma once

#include <string>
#include <vector>

#include "generala/rules/rules.hpp"
#include "storage/data_dir.hpp"

namespace sobremesa::storage {

/// One family's choice.
struct FamilyRules {
    std::string name;  ///< Empty if they gave none.
    generala::Rules rules;

    bool operator==(const FamilyRules&) const = default;
};

/// The remembered rules, latest first. If they cannot be read, none, with a warning.
[[nodiscard]] std::vector<FamilyRules> read_family_rules(const DataDir& dir);

/// Puts a choice first. Rules with no name take the one that they had, and are not noted if they are a preset's. Only
/// those with no name ever make room for others. A failure is a warning.
void remember_rules(const DataDir& dir, const FamilyRules& choice);

/// Stops offering some rules, under any name, here and wherever this directory is imported, until they are next chosen.
void forget_rules(const DataDir& dir, const generala::Rules& rules);

/// Adds their rules to ours, and returns how many choices are new here, and the names of ours that now stand for
/// other rules. Of two that have one name, the one that was
/// given it later keeps it, and the other stays with none.
std::pair<int, std::vector<std::string>> merge_family_rules(const DataDir& ours, const DataDir& theirs);

}  // namespace sobremesa::storage
