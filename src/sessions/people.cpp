// Gathering and comparing names.
#include "sessions/people.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "base/text.hpp"
#include "storage/game_kind.hpp"
#include "storage/merge/merge.hpp"

namespace sobremesa::sessions {
namespace {

/// Each person's name, by its folded form.
using People = std::map<std::string, std::string>;

/// Who has played with whom, in the `latest` games of each kind.
std::vector<storage::Company> companies_in(const storage::DataDir& dir, int latest) {
    std::vector<storage::Company> all;
    for (const storage::GameKind& kind : storage::game_kinds())
        std::ranges::move(kind.companies(dir, latest), std::back_inserter(all));
    return all;
}

/// Everyone in them, as first spelled.
People people_of(const std::vector<storage::Company>& companies) {
    People people;
    for (const storage::Company& company : companies) {
        for (const std::string& name : company) people.emplace(fold_case(name), name);
    }
    return people;
}

/// Whether one letter added, dropped or changed, or two swapped, make one text of the other.
bool is_one_slip_from(std::u32string_view a, std::u32string_view b) {
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(same);
    b.remove_prefix(same);
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    return std::max(a.size(), b.size()) <= 1 || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

}  // namespace

std::vector<std::string> known_names(const storage::DataDir& dir) {
    constexpr int latest_games = 200;
    std::multimap<std::string, std::string> in_order;
    for (const auto& [key, name] : people_of(companies_in(dir.quiet(), latest_games)))
        in_order.emplace(fold_word(name), name);
    std::vector<std::string> names;
    names.reserve(in_order.size());
    for (auto& [key, name] : in_order) names.push_back(std::move(name));
    return names;
}

std::optional<std::string> near_name(const storage::DataDir& dir, std::span<const std::string> known,
                                     const std::string& name) {
    constexpr std::size_t shortest_with_a_slip = 4;
    if (std::ranges::count(known, fold_case(storage::Names::of(dir).current(name)), fold_case) > 0) return std::nullopt;
    if (const auto same = std::ranges::find(known, fold_word(name), fold_word); same != known.end()) return *same;
    const auto letters_of = [](const std::string& text) { return code_points(fold_word(text)).value_or(U""); };
    // "Pedro2" is somebody who knows that there is a Pedro.
    const auto has_digit = [](const std::string& text) {
        return text.find_first_of("0123456789") != std::string::npos;
    };
    const std::u32string letters = letters_of(name);
    for (const std::string& other : known) {
        const std::u32string others = letters_of(other);
        if (has_digit(name + other) || std::min(letters.size(), others.size()) < shortest_with_a_slip) continue;
        if (is_one_slip_from(letters, others)) return other;
    }
    return std::nullopt;
}

bool is_spare_name(std::string_view name) {
    const std::vector<std::string_view> words = split(name, " ");
    return words.size() == 2 && (words[0] == "Invitado" || words[0] == "Guest") && words[1].size() == 4 &&
           parse_natural(words[1]);
}

bool names_the_computer(std::string_view name) {
    const std::vector<std::string_view> words = split(name, " \t");
    const std::vector<std::string_view> its_names{"ordenador", "computadora", "computador", "compu", "computer"};
    return !words.empty() && std::ranges::count(its_names, fold_word(words.front())) > 0;
}

Message rename_person(const storage::DataDir& dir, const std::string& from, const std::string& to, bool may_join) {
    storage::Names names = storage::Names::of(dir);
    const std::string typed = storage::Nick::typed(to).text();
    if (names_the_computer(typed)) throw Failure("names.computers", {{"name", typed}});
    const std::string old_name = names.current(storage::checked_name(from));
    // An earlier name of the same person's is taken back, and one of another's stands for that other.
    const std::string owner = names.current(typed);
    const std::string new_name = fold_case(owner) == fold_case(old_name) ? typed : owner;
    const std::vector<storage::Company> companies = companies_in(dir, std::numeric_limits<int>::max());
    const People people = people_of(companies);
    if (!people.contains(fold_case(old_name))) throw Failure("names.unknown", {{"name", printable(old_name)}});
    const std::initializer_list<Argument> both{{"from", people.at(fold_case(old_name))}, {"to", new_name}};
    const bool joins = fold_case(new_name) != fold_case(old_name) && people.contains(fold_case(new_name));
    const auto has_both = [&](const storage::Company& company) {
        const People together = people_of({company});
        return together.contains(fold_case(old_name)) && together.contains(fold_case(new_name));
    };
    if (joins && std::ranges::any_of(companies, has_both)) throw Failure("names.two_people", both);
    if (joins && !may_join) throw WouldJoin("names.would_join", both);
    names.change(old_name, new_name);
    std::ignore = names.merge_into(dir);
    follow_names(dir);
    return {joins ? "names.joined" : "names.renamed", both};
}

}  // namespace sobremesa::sessions
