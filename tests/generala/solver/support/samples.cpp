// Makes the samples.
#include "generala/solver/support/samples.hpp"

#include <algorithm>

#include "base/environment.hpp"
#include "generala/rules/rule_text.hpp"

namespace sobremesa::generala {

Path test_cache() { return SOBREMESA_TEST_CACHE; }

const Table& default_table() {
    static const Table table = [] {
        make_folder(test_cache());
        while (true) {
            try {
                const FileLock lock(test_cache() / "lock");
                return Table::open({}, {test_cache(), core_count()}).value();
            } catch (const Failure& failure) {
                // Another test is computing the table, which takes longer than a lock is waited for.
                if (failure.message().key != "file.locked") throw;
            }
        }
    }();
    return table;
}

Sheet sheet_with(Rules rules, std::initializer_list<std::vector<Row>> open,
                 std::initializer_list<std::vector<Row>> maxed) {
    Sheet sheet(rules, static_cast<int>(open.size()));
    for (int player = 0; const std::vector<Row>& rows : open) {
        for (const Row row : rows_of(rules)) sheet.set(player, row, 0);
        for (const Row row : rows) sheet.set(player, row, std::nullopt);
        ++player;
    }
    for (int player = 0; const std::vector<Row>& rows : maxed) {
        for (const Row row : rows) sheet.set(player, row, most_in(row, rules));
        ++player;
    }
    return sheet;
}

Sheet random_sheet(Rules rules, int players, int turns_left, Random& random) {
    const auto any_of = [&](const auto& items) { return items[random.below(static_cast<int>(items.size()))]; };
    Sheet sheet(rules, players);
    for (int left = players * static_cast<int>(rows_of(rules).size()); left > turns_left; --left) {
        const int player = sheet.player_to_move();
        const Row row = any_of(sheet.open_rows(player));
        const int score = std::min(any_of(possible_points(row, rules)), most_in(row, rules));
        sheet.set(player, row, row == Row::doble && !sheet.has_generala(player) ? 0 : score);
    }
    return sheet;
}

Rules random_rules(Random& random) {
    Rules rules;
    for (const RuleKey& key : rule_keys()) {
        const int words = static_cast<int>(key.words.size());
        const std::array values{key.read(rules), key.least, key.most,
                                key.least + random.below(key.most - key.least + 1)};
        key.write(rules, key.most == 0 ? random.below(words) : values[random.below(values.size())]);
    }
    if (rules.real != Real::never) rules.real_bonus = std::max(rules.real_bonus, 1);
    return rules;
}

Throw throw_of(std::string_view digits, int roll) { return {parse_dice(digits).value(), roll}; }

std::vector<Throw> every_throw() {
    std::vector<Throw> throws;
    for (const Handful& handful : handfuls().subspan(keep_count)) {
        for (int roll = 1; roll <= rolls_per_turn; ++roll) throws.push_back({handful.dice, roll});
    }
    return throws;
}

}  // namespace sobremesa::generala
