// What `match` does in either game: it gathers and builds the entrants, checks them, and hands out the results.
#pragma once

#include <mutex>

#include "arena/conversation.hpp"
#include "arena/handouts.hpp"
#include "cli/command.hpp"

namespace sobremesa::cli {

inline constexpr int longest_match_milliseconds = 3'600'000;

/// The arguments that both games' `match` has, each named as on the command line.
struct TournamentOptions {
    std::vector<std::string> players;
    arena::Timing timing;
    std::optional<std::string> checkpoint;
    std::optional<std::string> reports;
    std::optional<std::string> html;
    int threads = 1;
    bool check = false;
    bool unconfined = false;
    bool json = false;
    bool csv = false;
    bool excel = false;
};

/// Adds those arguments to a command, and returns it.
Command& add_tournament_options(Command& match, TournamentOptions& options);

/// The seed of a match: the one given, or else a short one, as it may be typed again.
[[nodiscard]] std::uint64_t match_seed(const Invocation& call);

/// The entrants of a match, and their programs, of which nothing is left when it ends or is interrupted.
class Tournament {
public:
    /// Reads the entrants. Throws a UsageError if they are fewer than `fewest`, or too many.
    Tournament(const Invocation& call, const TournamentOptions& options, int fewest);
    /// Kills whatever the programs have left running.
    ~Tournament();
    Tournament(const Tournament&) = delete;
    Tournament(Tournament&&) = delete;
    Tournament& operator=(const Tournament&) = delete;
    Tournament& operator=(Tournament&&) = delete;

    /// Throws unless a round robin of `games` for each pair, with `more` besides, is at most `most` games, and its
    /// reports and its page can be written.
    void require_feasible(int games, std::int64_t more, int most) const;
    /// Builds each program, and has `rehearse` try it. Throws a Failure if they cannot be confined.
    void prepare(const std::function<void(arena::Program&)>& rehearse);
    /// Has an interrupt run `keep`, which returns what to tell. Nothing that holds `mutex` goes on after it.
    void on_interrupt(std::function<Message()> keep);
    /// Calls `work` with each number below `count`, on the match's threads and under a bar of progress.
    void work_through(const Message& title, std::size_t count, const std::function<void(std::size_t)>& work);
    /// `--check`: says whether each program will play, after its `trial`, and returns the exit status.
    [[nodiscard]] int check(const std::function<std::optional<arena::Forfeit>(const arena::Entrant&)>& trial);

    /// Who gets a report: the programs, or everyone if there is none.
    [[nodiscard]] std::vector<arena::Entrant> students() const;
    /// Prints the results in the form that the options ask for.
    void print(const arena::Standings& standings, const storage::Json& json) const;
    /// Writes each student's `report` and the page with `page_data`, if the options ask for them.
    void hand_out(const arena::Standings& standings, const std::function<std::string(const std::string& name)>& report,
                  const std::function<storage::Json()>& page_data);

    std::vector<arena::Entrant> entrants;
    std::mutex mutex;  ///< Whoever notes a game holds it, so that no program that an interrupt kills is blamed.

private:
    const console::Screen& screen_;
    const TournamentOptions& options_;
    std::function<void()> end_strays_;
    std::optional<arena::Workshop> workshop_;
};

}  // namespace sobremesa::cli
