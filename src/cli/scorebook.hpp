// The games of a match of either game as they come in, from any thread, and the checkpoint that keeps them.
#pragma once

#include <chrono>

#include "arena/match_file.hpp"
#include "cli/tournament.hpp"

namespace sobremesa::cli {

/// The games of one match.
class Scorebook {
public:
    /// Plays some pairings, and passes on each game as it ends, from any thread.
    using Play = std::function<void(std::span<const arena::Pairing>, const std::function<void(arena::KeptGame)>&)>;

    /// Opens the checkpoint, if there is one.
    Scorebook(const Invocation& call, const TournamentOptions& options, arena::MatchFormat format);

    /// The match's seed, which is the checkpoint's unless one was given.
    [[nodiscard]] std::uint64_t seed() const { return record_.format.settings.at("seed").get<std::uint64_t>(); }
    /// Has `play` play those of the pairings that are not here yet.
    void complete(Tournament& tournament, std::span<const arena::Entrant> entrants,
                  std::span<const arena::Pairing> pairings, const Play& play);
    /// The games of these pairings.
    [[nodiscard]] std::vector<arena::KeptGame> games_of(std::span<const arena::Pairing> pairings) const;

private:
    using Clock = std::chrono::steady_clock;

    /// Writes the checkpoint, and leaves the next one for so much later that writing takes a small part of the time.
    void save();

    const console::Screen& screen_;
    std::optional<std::string> file_;
    arena::MatchRecord record_;
    std::map<arena::Pairing, arena::KeptGame> walkovers_;
    Clock::time_point next_save_;
};

}  // namespace sobremesa::cli
