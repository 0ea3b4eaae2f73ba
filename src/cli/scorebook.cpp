// Which games are missing, and when the checkpoint is written.
#include "cli/scorebook.hpp"

namespace sobremesa::cli {

using arena::KeptGame;
using arena::Pairing;

Scorebook::Scorebook(const Invocation& call, const TournamentOptions& options, arena::MatchFormat format)
    : screen_(call.screen()),
      file_(options.checkpoint),
      record_{std::move(format),
              {{"margin", options.timing.margin.count()},
               {"startup", options.timing.startup.count()},
               {"confined", !options.unconfined}}} {
    if (file_) read_match_file(*file_, record_, call.given_seed().has_value());
}

void Scorebook::complete(Tournament& tournament, std::span<const arena::Entrant> entrants,
                         std::span<const Pairing> pairings, const Play& play) {
    record_.admit(entrants, screen_.warner());
    save();
    // A game against who cannot play is not kept: tomorrow its compiler may be there.
    const auto is_walkover = [&](const Pairing& pairing) {
        return entrant_called(pairing.names[0], entrants).trouble() ||
               entrant_called(pairing.names[1], entrants).trouble();
    };
    std::vector<Pairing> missing;
    std::ranges::copy_if(pairings, std::back_inserter(missing),
                         [&](const Pairing& each) { return !record_.games.contains(each) || is_walkover(each); });
    std::size_t done = pairings.size() - missing.size();
    if (done > 0) screen_.notify({"match.resumed", {{"done", std::to_string(done)}, {"total", std::ssize(pairings)}}});
    const Progress progress = screen_.progress_bar({"match.progress", {{"count", std::ssize(pairings)}}});
    tournament.on_interrupt([this] {
        save();
        return Message{file_ ? "match.paused" : "match.abandoned"};
    });
    const std::shared_ptr<void> at_the_end(
        nullptr, [&](void* /*none*/) { tournament.on_interrupt([] { return Message{"match.interrupted"}; }); });
    play(missing, [&](KeptGame game) {
        const std::scoped_lock lock(tournament.mutex);
        KeptGame& kept = (is_walkover(game.pairing) ? walkovers_ : record_.games)[game.pairing];
        kept = std::move(game);
        progress(static_cast<double>(++done) / static_cast<double>(pairings.size()));
        if (Clock::now() >= next_save_ || done == pairings.size()) save();
    });
}

std::vector<KeptGame> Scorebook::games_of(std::span<const Pairing> pairings) const {
    std::vector<KeptGame> games;
    for (const Pairing& pairing : pairings)
        games.push_back((walkovers_.contains(pairing) ? walkovers_ : record_.games).at(pairing));
    return games;
}

void Scorebook::save() {
    const Clock::time_point start = Clock::now();
    if (file_) write_match_file(*file_, record_);
    next_save_ = start + 30 * (Clock::now() - start);
}

}  // namespace sobremesa::cli
