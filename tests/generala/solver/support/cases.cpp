// Reads the cases and compares a table with them.
#include "generala/solver/support/cases.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <nlohmann/json.hpp>

namespace sobremesa::generala {
namespace {

/// The case on one line.
Case parse_case(const std::string& line) {
    const auto json = nlohmann::json::parse(line);
    const std::vector<std::string> house_rules = json.at("rules");
    const auto has_rule = [&](const char* name) { return std::ranges::count(house_rules, name) > 0; };
    Case known{.sheet = Sheet({has_rule("doble"), has_rule("ace-straight")}), .value = json.at("value")};
    for (const Row row : rows_of(known.sheet.rules())) {
        for (int player = 0; const auto& cell : json.at("sheet").at(std::string(label_of(row)))) {
            if (!cell.is_null()) known.sheet.set(player, row, cell.get<int>());
            ++player;
        }
    }
    if (json.contains("dice")) {
        known.thrown = {parse_dice(json.at("dice").get<std::string>()).value(), json.at("roll")};
        json.at("options").get_to(known.options);
    }
    return known;
}

}  // namespace

std::string name_of(const Choice& choice) {
    if (const Dice* kept = std::get_if<Dice>(&choice)) return "keep " + to_string(*kept);
    return "score " + std::string(label_of(std::get<Row>(choice)));
}

std::vector<Case> read_cases(const Path& file) {
    constexpr std::size_t size_limit = 10'000'000;
    std::istringstream lines(read_file(file, size_limit).value());
    std::vector<Case> cases;
    for (std::string line; std::getline(lines, line);) cases.push_back(parse_case(line));
    return cases;
}

double largest_error(const Case& known, const Table& table) {
    if (!known.thrown) return std::abs(table.value(known.sheet) - known.value);
    const std::vector<Option> options = table.options(known.sheet, *known.thrown);
    double error = std::abs(options.front().value - known.value);
    auto unmatched = known.options;
    for (const Option& option : options) {
        const auto match = unmatched.extract(name_of(option.choice));
        error = std::max(error, match ? std::abs(option.value - match.mapped()) : 1);
    }
    return unmatched.empty() ? error : 1;
}

}  // namespace sobremesa::generala
