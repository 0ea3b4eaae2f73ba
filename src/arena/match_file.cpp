// A stored JSON. Each game is a list: both names, its deal, its course, and any forfeit's cause, detail, output and
// question. Version 2 added the programs, the limits and a checksum of all the rest.
#include "arena/match_file.hpp"

#include <algorithm>

#include "base/checksum.hpp"
#include "base/file_failure.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::arena {
namespace {

using storage::Json;
/// Names and fingerprints. They are a list, since a stored object has few fields.
using Programs = std::vector<std::array<std::string, 2>>;

constexpr std::size_t largest_match_file = std::size_t{256} << 20;
constexpr int most_outputs_stored = 100;  ///< For each program. A report quotes only its first of each cause.

/// The checksum of a file's fields.
std::uint32_t checksum_of(const Json& fields) {
    std::string text;
    for (const char* const name : {"settings", "limits", "programs", "games"})
        text += storage::to_line(fields.at(name));
    return checksum(text);
}

/// A stored game, but for its winner.
KeptGame stored_game(const Json& list) {
    const Pairing pairing{{list.at(0).get<std::string>(), list.at(1).get<std::string>()}, storage::natural(list.at(2))};
    KeptGame game{{pairing}, list.at(3).get<std::string>()};
    for (std::size_t cause = 0; list.size() > 4 && cause < Forfeit::cause_names.size(); ++cause) {
        if (Forfeit::cause_names[cause] != list.at(4).get<std::string>()) continue;
        game.forfeit = {.cause = static_cast<Forfeit::Cause>(cause),
                        .detail = list.at(5).get<std::string>(),
                        .asked = list.size() > 7 ? list.at(7).get<std::string>() : "",
                        .printed = list.size() > 6 ? list.at(6).get<std::string>() : ""};
    }
    return game;
}

/// Throws a Failure that names the first of the settings that the file has otherwise.
void require_same_settings(const Path& file, Json stored, const MatchFormat& format) {
    for (const auto& setting : format.assumed.items())
        stored[setting.key()] = stored.value(setting.key(), setting.value());
    for (const auto& setting : format.settings.items()) {
        const Json& value = stored.at(setting.key());
        if (value == setting.value()) continue;
        throw FileFailure("match.other_settings",
                          {{"file", file.string()},
                           {"name", "--" + setting.key()},
                           {"value", value.is_string() ? value.get<std::string>() : value.dump()}});
    }
}

}  // namespace

void MatchRecord::admit(std::span<const Entrant> entrants, const Warn& warn) {
    std::map<std::string, std::string> now;
    for (const Entrant& entrant : entrants) {
        // One that cannot play today leaves its games as they are.
        if (entrant.program && !entrant.trouble()) now[entrant.name] = entrant.program->fingerprint;
    }
    // What each name's games are called from now on, if that changes. Those of no name are dropped.
    std::map<std::string, std::string> heirs;
    for (const auto& [name, fingerprint] : fingerprints) {
        if (now.contains(name) && now.at(name) != fingerprint) heirs[name] = "";
    }
    const auto is_absent = [&](const std::string& name) {
        return std::ranges::count(entrants, name, &Entrant::name) == 0;
    };
    for (const auto& [name, fingerprint] : now) {
        if (heirs.contains(name)) warn({"match.changed", {{"name", name}}});
        const auto former = std::ranges::find_if(fingerprints, [&, wanted = fingerprint](const auto& stored) {
            return stored.second == wanted && is_absent(stored.first);
        });
        if (!fingerprints.contains(name) && former != fingerprints.end()) {
            heirs[former->first] = name;
            fingerprints.erase(former);
        }
        fingerprints[name] = fingerprint;
    }
    for (auto& [pairing, game] : std::exchange(games, {})) {
        for (std::string& name : game.pairing.names) name = heirs.contains(name) ? heirs.at(name) : name;
        if (std::ranges::count(game.pairing.names, "") == 0) games.emplace(game.pairing, game);
    }
}

void write_match_file(const Path& file, const MatchRecord& record) {
    Json fields{{"settings", record.format.settings},
                {"limits", record.limits},
                {"programs", Json::array()},
                {"games", Json::array()}};
    for (const auto& [name, fingerprint] : record.fingerprints)
        fields["programs"].push_back(Json::array({name, fingerprint}));
    std::map<std::string, int> forfeits;
    for (const auto& [pairing, game] : record.games) {
        Json list{pairing.names[0], pairing.names[1], pairing.deal, game.course};
        if (game.forfeit) list.insert(list.end(), {game.forfeit->name(), game.forfeit->detail});
        if (game.forfeit && ++forfeits[game.loser()] <= most_outputs_stored)
            list.insert(list.end(), {game.forfeit->printed, game.forfeit->asked});
        fields["games"].push_back(std::move(list));
    }
    fields["checksum"] = checksum_of(fields);
    write_file(file, storage::to_stored_json(fields));
}

void read_match_file(const Path& file, MatchRecord& record, bool keeps_seed) {
    const std::string text = read_file(file, largest_match_file).value_or("");
    const auto read = [&](const Json& fields) {
        const bool is_first_version = fields.at("version") == 1 && !fields.contains("checksum");
        if (!is_first_version && fields.at("checksum") != checksum_of(fields)) return false;
        for (const auto& [name, fingerprint] : fields.value("programs", Programs()))
            record.fingerprints[name] = fingerprint;
        if (!keeps_seed)
            record.format.settings["seed"] = storage::natural<std::uint64_t>(fields.at("settings").at("seed"));
        require_same_settings(file, fields.at("settings"), record.format);
        const bool has_same_limits = fields.value("limits", Json()) == record.limits;
        const bool is_sound = std::ranges::all_of(fields.at("games"), [&](const Json& list) {
            KeptGame game = stored_game(list);
            return record.format.settle(game) && record.games.emplace(game.pairing, game).second;
        });
        std::erase_if(record.games, [&](const auto& each) { return each.second.forfeit && !has_same_limits; });
        return is_sound;
    };
    if (!text.empty()) storage::read_stored_json(file, text, read);
}

}  // namespace sobremesa::arena
