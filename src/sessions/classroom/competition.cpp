// What each deed does to a competition.
#include "sessions/classroom/competition.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sobremesa::sessions {
namespace {

using storage::Deed;

/// Throws unless a deed fits the competition as it stands.
void require_fitting(bool fits) {
    if (!fits) throw Failure("league.changed", {});
}

/// The place of a word among some names. Throws a Failure if it has none.
std::ptrdiff_t place_among(const auto& names, const std::string& word) {
    const auto place = std::ranges::find(names, word) - names.begin();
    require_fitting(place < std::ssize(names));
    return place;
}

}  // namespace

Deed Competition::founding(const std::string& game, const std::string& title, Format format, const std::string& variant,
                           const std::string& seed) {
    return {{"league", game, title, format_names.at(static_cast<std::size_t>(format)), variant, seed}};
}

Competition::Competition(const std::vector<Deed>& journal)
    : game(journal.front()[1]),
      title(journal.front()[2]),
      format(static_cast<Format>(place_among(format_names, journal.front()[3]))),
      variant(journal.front()[4]),
      seed(journal.front()[5]) {
    const storage::DataDir unheard = storage::DataDir().quiet();
    for (std::size_t next = 1; next < journal.size(); ++next) unheard.attempt([&] { apply(journal[next]); });
}

void Competition::apply(const Deed& deed) {
    const std::string& verb = deed[0];
    if (verb == "close" || verb == "reopen") {
        is_closed = verb == "close";
    } else if (is_closed) {
        throw Failure("league.closed", {});
    } else if (verb == "join") {
        join(deed[1]);
    } else if (verb == "round") {
        add_round(deed);
    } else if (verb == "leave" || verb == "remove") {
        require_fitting(find(deed[1]) != nullptr);
        const std::string name = find(deed[1])->name;
        verb == "leave" ? leave(name) : remove(name);
    } else {
        change_bout(deed);
    }
}

Deed Competition::about(const char* verb, int round, const Bout& bout, const std::string& first,
                        const std::string& second) {
    return {{verb, std::to_string(round), bout.names[0], bout.names[1], first, second}};
}

const Competitor* Competition::find(std::string_view name) const {
    const std::string key = fold_case(name);
    const auto found =
        std::ranges::find_if(people, [&](const Competitor& each) { return fold_case(each.name) == key; });
    return found == people.end() ? nullptr : &*found;
}

const Bout* Competition::bout_of(const std::string& name) const {
    if (rounds.empty()) return nullptr;
    const auto found = std::ranges::find_if(rounds.back(), [&](const Bout& bout) { return bout.has(name); });
    return found == rounds.back().end() ? nullptr : &*found;
}

bool Competition::is_under_way() const {
    return !rounds.empty() && std::ranges::count(rounds.back(), Score::pending, &Bout::score) > 0;
}

bool Competition::is_still_in(const std::string& name) const {
    if (format != Format::knockout) return true;
    const Bout* const bout = bout_of(name);
    if (bout == nullptr) return is_removable(name);
    return bout->score == Score::pending || bout->names[1].empty() || bout->is_won_by(bout->names[0] == name ? 0 : 1);
}

bool Competition::have_met(const std::string& one, const std::string& other) const {
    return std::ranges::any_of(rounds, [&](const Round& round) {
        return std::ranges::any_of(round, [&](const Bout& bout) { return bout.has(one) && bout.has(other); });
    });
}

bool Competition::is_removable(const std::string& name) const {
    return std::ranges::none_of(rounds, [&](const Round& round) {
        return std::ranges::any_of(round, [&](const Bout& bout) { return bout.has(name) && !bout.names[1].empty(); });
    });
}

std::vector<Score> Competition::scores_for(int round) const {
    using enum Score;
    const bool is_latest = round == std::ssize(rounds);
    // A knock-out's later rounds rest on who won the earlier ones.
    if (is_closed || (format == Format::knockout && !is_latest)) return {};
    std::vector scores{first, second, draw, first_alone, second_alone, nobody, pending};
    if (format == Format::knockout) std::erase(scores, draw);
    if (!is_latest) scores.pop_back();
    return scores;
}

void Competition::join(const std::string& name) {
    require_fitting(!name.empty());
    if (find(name) == nullptr) {
        if (std::ssize(people) >= most_competitors) throw Failure("class.full", {{"most", most_competitors}});
        people.push_back({name});
    }
    Competitor& joined = people[find(name) - people.data()];
    joined.is_present = true;
    if (is_under_way() && bout_of(joined.name) == nullptr && is_still_in(joined.name)) find_rival_for(joined.name);
}

void Competition::leave(const std::string& name) {
    people[find(name) - people.data()].is_present = false;
    if (bout_of(name) == nullptr) return;
    Round& round = rounds.back();
    const auto bout = round.begin() + (bout_of(name) - round.data());
    if (bout->score != Score::pending) return;
    const int rival = bout->names[0] == name ? 1 : 0;
    if (format != Format::league) {
        bout->score = rival == 0 ? Score::first_alone : Score::second_alone;
        return;
    }
    const std::string left_alone = bout->names[rival];
    round.erase(bout);
    find_rival_for(left_alone);
}

void Competition::remove(const std::string& name) {
    if (!is_removable(name)) throw Failure("league.has_played", {{"name", name}});
    people.erase(people.begin() + (find(name) - people.data()));
    for (Round& round : rounds) std::erase_if(round, [&](const Bout& bout) { return bout.has(name); });
}

void Competition::find_rival_for(const std::string& name) {
    for (Bout& bout : rounds.back()) {
        if (!bout.names[1].empty() || !find(bout.names[0])->is_present || have_met(name, bout.names[0])) continue;
        bout = {{bout.names[0], name}};
        return;
    }
    rounds.back().push_back({{name, ""}, Score::rest});
}

void Competition::add_round(const Deed& deed) {
    require_fitting(deed.number(1) == std::ssize(rounds) + 1 && rounds.size() < 1000);
    Round round;
    std::vector<std::string> free;
    free.reserve(people.size());
    for (const Competitor& each : people) free.push_back(each.name);
    for (std::size_t place = 2; place < deed.words.size(); place += 2) {
        const bool is_alone = deed[place + 1].empty();
        require_fitting(std::erase(free, deed[place]) > 0 && (is_alone || std::erase(free, deed[place + 1]) > 0));
        const Score alone = format == Format::league ? Score::rest : Score::bye;
        round.push_back({{deed[place], deed[place + 1]}, is_alone ? alone : Score::pending});
    }
    rounds.push_back(std::move(round));
}

void Competition::change_bout(const Deed& deed) {
    const int number = deed.number(1);
    require_fitting(number >= 1 && number <= std::ssize(rounds) && !deed[3].empty());
    Round& round = rounds[number - 1];
    const auto bout = std::ranges::find(round, std::array{deed[2], deed[3]}, &Bout::names);
    require_fitting(bout != round.end());
    if (deed[0] == "table") {
        bout->table = deed[4];
        bout->game_id = deed[5];
        return;
    }
    const bool is_played = deed[0] == "played";
    const auto score = static_cast<Score>(place_among(score_names, deed[is_played ? 5 : 4]));
    require_fitting(is_played ? bout->score == Score::pending && bout->game_id == deed[4]
                              : deed[0] == "score" && std::ranges::count(scores_for(number), score) > 0);
    const bool is_replayed = score == Score::draw && format == Format::knockout;
    if (is_replayed || (score == Score::pending && bout->score != Score::pending)) {
        *bout = {.names = bout->names, .draws = bout->draws + (is_replayed ? 1 : 0)};
    } else {
        bout->score = score;
    }
}

}  // namespace sobremesa::sessions
