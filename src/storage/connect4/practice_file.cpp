// The reader and the writer of practice totals.
#include "storage/connect4/practice_file.hpp"

#include <algorithm>

#include "storage/levels.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::storage {
namespace {

/// Whether games could add up to the tally, with room to add more.
bool is_possible(const Tally& tally) {
    const auto is_count = [](std::int64_t count) { return count <= std::int64_t{1} << 50; };
    return std::ranges::all_of(std::array{tally.won, tally.lost, tally.drawn, tally.moves}, is_count) &&
           tally.games() > 0;
}

}  // namespace

Path practice_file(const Path& folder) { return folder / "practice.json"; }

std::string to_text(const PracticeTotals& totals) {
    Json levels = Json::array();
    for (const auto& [level, tally] : totals) {
        levels.push_back({{"level", level},
                          {"won", tally.won},
                          {"lost", tally.lost},
                          {"drawn", tally.drawn},
                          {"moves", tally.moves}});
    }
    return to_stored_json({{"levels", levels}});
}

std::optional<PracticeTotals> read_practice(const DataDir& dir, const Path& folder) {
    const Path file = practice_file(folder);
    const auto text = read_file(file, max_json_bytes);
    if (!text) return std::nullopt;
    PracticeTotals totals;
    try {
        read_stored_json(file, *text, [&](const Json& fields) {
            return std::ranges::all_of(fields.at("levels"), [&](const Json& row) {
                const int level = natural(row.at("level"));
                const auto count = [&](const char* name) { return natural<std::int64_t>(row.at(name)); };
                const Tally tally{count("won"), count("lost"), count("drawn"), count("moves")};
                return is_player(level) && is_possible(tally) && totals.emplace(level, tally).second;
            });
        });
    } catch (const DamagedFile& failure) {
        dir.warn(failure.message());
        return std::nullopt;
    }
    return totals;
}

}  // namespace sobremesa::storage
