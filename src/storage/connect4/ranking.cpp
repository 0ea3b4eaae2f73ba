// Ordering players, and the writer of ranking.txt.
#include "storage/connect4/ranking.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "base/csv.hpp"
#include "base/text.hpp"

namespace sobremesa::storage {

bool ranks_above(const Standing& a, const Standing& b) {
    // Fractions are compared by cross-multiplying, which is exact.
    const std::int64_t score_lead =
        (a.tally.won - a.tally.lost) * b.tally.games() - (b.tally.won - b.tally.lost) * a.tally.games();
    if (score_lead != 0) return score_lead > 0;
    const std::int64_t extra_moves = a.tally.moves * b.tally.games() - b.tally.moves * a.tally.games();
    if (extra_moves != 0) return extra_moves < 0;
    return std::tie(a.nick.plain_key(), a.nick.key()) < std::tie(b.nick.plain_key(), b.nick.key());
}

std::vector<Standing> read_standings(const DataDir& dir, std::span<const PlayerFiles> players) {
    std::vector<Standing> standings;
    for (const PlayerFiles& player : players) {
        const Tally tally = read_results(dir, player);
        if (tally.games() > 0) standings.push_back({player.nick(), tally});
    }
    std::ranges::sort(standings, ranks_above);
    return standings;
}

std::vector<Standing> read_standings(const DataDir& dir) { return read_standings(dir, PlayerFiles::all(dir)); }

void add_result(std::vector<Standing>& standings, const Nick& nick, Result result) {
    Standing own{nick, {}};
    const auto old =
        std::ranges::find_if(standings, [&](const Standing& each) { return each.nick.key() == nick.key(); });
    if (old != standings.end()) {
        own = *old;
        standings.erase(old);
    }
    own.tally.add(result);
    standings.insert(std::ranges::upper_bound(standings, own, ranks_above), own);
}

std::span<const Standing> top_ten(std::span<const Standing> standings) {
    return standings.first(std::min<std::size_t>(standings.size(), 10));
}

void write_ranking(const DataDir& dir, const WriteAccess& /*access*/, std::span<const Standing> standings) {
    std::string text;
    for (const auto& [nick, tally] : top_ten(standings)) {
        text += fmt::format("{},{:.6g},{:.6g}\n", spreadsheet_text(printable(nick.text())), tally.score(),
                            tally.average_moves());
    }
    const Path file = dir.root / "ranking.txt";
    const Path last_written = dir.hidden() / "ranking.last";
    const std::string old = read_file(file, max_file_bytes).value_or("");
    if (old == text) return;
    if (!old.empty() && old != read_file(last_written, max_file_bytes)) {
        if (text.empty()) return;  // Somebody else's file is not replaced with nothing.
        dir.back_up(file, old);
    }
    write_file(file, text);
    write_file(last_written, text);
}

}  // namespace sobremesa::storage
