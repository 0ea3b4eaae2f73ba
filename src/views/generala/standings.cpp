// A line for each player.
#include "views/generala/standings.hpp"

#include <algorithm>

#include "views/generala/house_rules.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::views {

using storage::Json;

Json standings_json(std::span<const sessions::GeneralaStanding> standings, const Catalogue& catalogue) {
    Json lines = Json::array();
    for (const sessions::GeneralaStanding& line : standings) {
        Json rivals = Json::array();
        for (const auto& [rival, ahead, behind] : line.rivals) {
            rivals.push_back({{"name", catalogue.text(person_name(rival))}, {"ahead", ahead}, {"behind", behind}});
        }
        lines.push_back({{"name", catalogue.text(person_name(line.who))},
                         {"games", line.games},
                         {"won", line.won},
                         {"average", line.average()},
                         {"tied", line.tied},
                         {"best", line.best},
                         {"generalas", line.generalas},
                         {"rivals", rivals}});
    }
    return lines;
}

std::string result_text(const storage::GeneralaRecord& record, const Catalogue& catalogue) {
    const generala::Sheet& sheet = record.game().sheet();
    const std::vector<int> places = sessions::places_in(record.game());
    std::vector<int> order = record.listed_seats();
    std::ranges::stable_sort(order, {}, [&](int seat) { return places[seat]; });
    std::string text = catalogue.text({"share.title", {{"date", record.started.substr(0, record.started.find(' '))}}});
    for (const int seat : order) {
        text += '\n' + catalogue.text({sheet.has_withdrawn(seat) ? "share.withdrawn" : "share.line",
                                       {{"place", places[seat]},
                                        {"name", player_name(record.table.seats, seat)},
                                        {"points", sheet.total(seat)}}});
    }
    text += '\n' + catalogue.text(ending_sentence(record));
    if (sheet.rules() == generala::Rules()) return text;
    for (const Message& rule : rule_sentences(sheet.rules())) text += '\n' + catalogue.text(rule);
    return text;
}

}  // namespace sobremesa::views
