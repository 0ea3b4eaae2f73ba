// The catalogue's sentence for each rule, key and preset.
#include "views/generala/house_rules.hpp"

#include <array>

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "storage/generala/family_rules.hpp"
#include "views/generala/phrases.hpp"
#include "views/phrases.hpp"

namespace sobremesa::views {
namespace {

using generala::Real;
using generala::Row;
using generala::Rules;
using storage::Json;

/// What a Generala Real does.
Message real_sentence(const Rules& rules) {
    // In the order of generala::Real.
    constexpr std::array keys{"rules.real_wins", "rules.real_unless_scratched", "rules.real_never"};
    return {keys.at(static_cast<std::size_t>(rules.real)), {{"points", rules.real_points()}}};
}

/// The lettered rows whose points are not the brief's, each with its own.
std::vector<Message> changed_prizes(const Rules& rules) {
    std::vector<Message> prizes;
    for (const Row row : {Row::escalera, Row::full, Row::poker, Row::generala}) {
        const int points = possible_points(row, rules).at(1);
        if (points == possible_points(row, {}).at(1)) continue;
        prizes.push_back({"rules.prize", {{"row", row_name(row)}, {"points", points}}});
    }
    return prizes;
}

}  // namespace

std::vector<Message> rule_sentences(const Rules& rules) {
    // In the order of generala::Straight.
    constexpr std::array straights{"", "generala.rule_ace_straight", "rules.wild_straight", "rules.any_straight"};
    const Rules classic;
    if (rules == classic) return {{"rules.classic"}};
    std::vector<Message> sentences;
    if (const auto prizes = changed_prizes(rules); !prizes.empty()) {
        sentences.push_back({"rules.prizes", {{"prizes", list_of(prizes)}}});
    }
    if (rules.doble) sentences.push_back({"generala.rule_doble", {{"points", rules.doble_points}}});
    if (rules.straight != classic.straight) {
        sentences.push_back({straights.at(static_cast<std::size_t>(rules.straight))});
    }
    if (rules.five_full) sentences.push_back({"rules.five_full"});
    if (rules.served != classic.served) {
        sentences.push_back({rules.served == 0 ? "rules.not_served" : "rules.served", {{"count", rules.served}}});
    }
    if (rules.real != classic.real || rules.real_bonus != classic.real_bonus) sentences.push_back(real_sentence(rules));
    return sentences;
}

Message points_table(const Rules& rules) {
    return {"rules.table",
            {{"e", rules.escalera_points},
             {"e_served", rules.escalera_points + rules.served},
             {"f", rules.full_points},
             {"f_served", rules.full_points + rules.served},
             {"p", rules.poker_points},
             {"p_served", rules.poker_points + rules.served},
             {"g", rules.generala_points},
             {"real",
              rules.real == Real::never ? as_is(std::to_string(rules.real_points())) : Message{"rules.table_real"}}}};
}

std::vector<RulesChoice> rules_choices(const storage::DataDir& dir) {
    // In the order of generala::presets.
    constexpr std::array names{"preset.classic", "preset.doble", "preset.sixty", "preset.generous", "preset.points"};
    std::vector<RulesChoice> choices;
    for (const generala::Preset& preset : generala::presets())
        choices.push_back({{names.at(choices.size())}, preset.rules});
    for (const auto& [name, rules] : storage::read_family_rules(dir)) {
        choices.push_back({as_is(name.empty() ? to_string(rules) : name), rules});
    }
    return choices;
}

std::optional<generala::Rules> rules_called(std::string_view name, const storage::DataDir& dir,
                                            const Catalogue& catalogue) {
    const std::vector<RulesChoice> choices = rules_choices(dir);
    for (const auto fold : {fold_case, fold_word}) {
        for (const RulesChoice& choice : choices) {
            if (fold(name) == fold(catalogue.text(choice.name))) return choice.rules;
        }
    }
    return std::nullopt;
}

Message key_label(const generala::RuleKey& key) {
    if (key.name == "GD") return {"rule_key.doble"};
    if (key.name == "served") return {"rule_key.served"};
    if (key.name == "real") return {"rule_key.real"};
    if (key.name == "real-bonus") return {"rule_key.real_bonus"};
    if (key.name == "straight") return {"rule_key.straight"};
    if (key.name == "five-full") return {"rule_key.five_full"};
    return {"row." + std::string(key.name)};
}

std::vector<Message> word_labels(const generala::RuleKey& key) {
    static const std::map<std::string_view, const char*> keys{
        {"no", "rule_word.no"},       {"yes", "rule_word.yes"},
        {"wins", "rule_word.wins"},   {"unless-scratched", "rule_word.unless_scratched"},
        {"never", "rule_word.never"}, {"plain", "rule_word.plain"},
        {"ace", "rule_word.ace"},     {"wild", "rule_word.wild"},
        {"any", "rule_word.any"},
    };
    std::vector<Message> labels;
    labels.reserve(key.words.size());
    for (const std::string_view word : key.words) labels.push_back({keys.at(word)});
    return labels;
}

Json rules_form(const storage::DataDir& dir, const Catalogue& catalogue) {
    Json form{{"choices", Json::array()}, {"keys", Json::array()}};
    for (const auto& [name, rules] : rules_choices(dir)) {
        const std::vector<std::string> sentences = in_words(rule_sentences(rules), catalogue);
        const bool is_nameless = catalogue.text(name) == to_string(rules);
        form["choices"].push_back(
            {{"name", is_nameless ? fmt::format("{}", fmt::join(sentences, " ")) : catalogue.text(name)},
             {"saved", form["choices"].size() >= generala::presets().size()},
             {"rules", to_string(rules)},
             {"sentences", sentences}});
    }
    for (const generala::RuleKey& key : generala::rule_keys()) {
        form["keys"].push_back({{"key", key.name},
                                {"label", catalogue.text(key_label(key))},
                                {"usual", key.value_in({})},
                                {"least", key.least},
                                {"most", key.most},
                                {"words", key.words},
                                {"word_labels", in_words(word_labels(key), catalogue)}});
    }
    return form;
}

}  // namespace sobremesa::views
