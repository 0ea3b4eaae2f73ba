// Times whole runs of the program, each with a cache folder of its own.
#include "speed.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>

#include <fmt/format.h>

#include "command.hpp"
#include "generala/review/review.hpp"
#include "generala/solver/computer.hpp"
#include "generala/solver/play.hpp"
#include "generala/solver/support/cases.hpp"
#include "generala/solver/table_file.hpp"
#include "support/scratch_folder.hpp"

namespace sobremesa::generala {
namespace {

/// Prints figures, and remembers whether all have met their targets.
class Report {
public:
    /// A figure with no target.
    static void note(const std::string& what, double figure, const std::string& remark = "") {
        fmt::print("{:<58} {:>10.4g}   {}\n", what, figure, remark);
        std::fflush(stdout);
    }
    /// A figure that must not exceed `limit`.
    void at_most(const std::string& what, double figure, double limit) {
        check(what, figure, figure <= limit, fmt::format("at most {}", limit));
    }
    /// A figure that must reach `limit`.
    void at_least(const std::string& what, double figure, double limit) {
        check(what, figure, figure >= limit, fmt::format("at least {}", limit));
    }
    /// Whether no figure has missed.
    [[nodiscard]] bool all_met() const { return all_met_; }

private:
    /// Prints a figure beside its target.
    void check(const std::string& what, double figure, bool met, const std::string& target) {
        note(what, figure, met ? target : target + ": MISSED");
        all_met_ = all_met_ && met;
    }

    bool all_met_ = true;
};

/// A cache that the program has filled from cold.
class SolvedCache {
public:
    /// Runs `generala solve`.
    SolvedCache(std::string program, Rules rules, int threads)
        : program_(std::move(program)), rules_(rules), cost_(run(fmt::format("solve --threads {}", threads))) {}

    /// What solving took.
    [[nodiscard]] Cost cost() const { return cost_; }
    /// The table's file.
    [[nodiscard]] std::string bytes() const { return read_file(tables() / table_file_name(rules_), SIZE_MAX).value(); }
    /// The size of that file.
    [[nodiscard]] double megabytes() const {
        return static_cast<double>(std::filesystem::file_size(tables() / table_file_name(rules_))) / 1e6;
    }
    /// The table, read in this process.
    [[nodiscard]] Table table() const { return Table::open(rules_, {tables()}).value(); }

    /// The median time of `generala advise` after so many `turns`, each a 0 in the first open number row.
    [[nodiscard]] double advise_seconds(int turns) const {
        std::string sheet = "jugada,j1,j2\n";
        for (const Row row : rows_of(rules_)) {
            const auto cell = [&](int filled) { return face_of(row) > 0 && face_of(row) <= filled ? "0" : ""; };
            sheet += fmt::format("{},{},{}\n", label_of(row), cell((turns + 1) / 2), cell(turns / 2));
        }
        folder_.write("sheet.csv", sheet);
        const std::string command = "advise --dice 23334 --roll 1 --sheet " + shell_word(folder_.path() / "sheet.csv");
        std::array<double, 9> times{};
        std::ranges::generate(times, [&] { return run(command).seconds; });
        std::ranges::sort(times);
        return times[times.size() / 2];
    }

private:
    /// Where the program keeps its tables.
    [[nodiscard]] Path tables() const { return folder_.path() / "sobremesa"; }
    /// Runs a `generala` command with this cache.
    [[nodiscard]] Cost run(const std::string& command) const {
        return run_command(fmt::format("XDG_CACHE_HOME={} {} generala {} {} --json >/dev/null",
                                       shell_word(folder_.path()), shell_word(program_), command,
                                       rules_.doble ? "--doble" : ""));
    }

    testing::ScratchFolder folder_;
    std::string program_;
    Rules rules_;
    Cost cost_;
};

/// The longest time to read the table and review a game, over a few games.
double review_seconds(const SolvedCache& cache, Rules rules) {
    Random random(1);
    std::chrono::duration<double> longest{};
    for (int game = 0; game < 5; ++game) {
        Sheet sheet(rules);
        std::vector<Turn> turns;
        const auto decide = [&](const Throw& thrown) { return choose(2, sheet, thrown, random, nullptr); };
        while (!sheet.is_finished()) turns.push_back(play_turn(sheet, random, decide));
        const auto start = std::chrono::steady_clock::now();
        std::ignore = review(cache.table(), turns);
        longest = std::max<decltype(longest)>(longest, std::chrono::steady_clock::now() - start);
    }
    return longest.count();
}

/// Reports on the answers from a warm cache. At the last stored layer, the most is left to solve on demand.
void report_warm(Report& report, const SolvedCache& cache, Rules rules) {
    const std::string prefix = rules.doble ? "--doble: " : "";
    report.at_most(prefix + "advise on the empty sheet, s", cache.advise_seconds(0), 0.25);
    report.at_most(prefix + "advise on the slowest sheet, s", cache.advise_seconds(rules.doble ? 7 : 8), 0.25);
    report.at_most(prefix + "review of a game, s", review_seconds(cache, rules), 1);
}

/// The largest error in the cases. Those with the ace straight are solved to the end.
double largest_error_in(const Path& file, const Table& plain, const Table& doble) {
    double error = 0;
    for (const Case& known : read_cases(file)) {
        const Rules rules = known.sheet.rules();
        const Table& stored = rules.doble ? doble : plain;
        error = std::max(error,
                         largest_error(known, rules.straight != Straight::plain ? Table::for_endgames(rules) : stored));
    }
    return error;
}

}  // namespace

bool measure_speed(const SpeedSettings& settings) {
    // These come first: a child's peak memory is never less than its parent's.
    const SolvedCache one(settings.program, {}, 1);
    const SolvedCache two(settings.program, {}, 2);
    const SolvedCache doble(settings.program, {.doble = true}, 1);

    Report report;
    const double seconds = one.cost().seconds;
    Report::note("cold cache, one thread, s", seconds);
    if (!settings.baseline.empty()) {
        const Cost baseline = run_command("echo '123456EFPG 123456EFPG 0' | " + settings.baseline + " >/dev/null");
        Report::note("the baseline, s", baseline.seconds);
        report.at_least("times as fast as the baseline", baseline.seconds / seconds, 25);
    }
    report.at_least("two threads, times as fast as one", seconds / two.cost().seconds, 1.7);
    report.at_least("two threads give the same bytes (1 is yes)", one.bytes() == two.bytes() ? 1 : 0, 1);
    report.at_most("peak memory, MB", std::max(one.cost().megabytes, two.cost().megabytes), 512);
    report.at_most("cache, MB", one.megabytes(), 64);
    report_warm(report, one, {});

    report.at_most("--doble: times the default's time", doble.cost().seconds / seconds, 10);
    report.at_most("--doble: times the default's cache", doble.megabytes() / one.megabytes(), 10);
    report.at_most("--doble: peak memory, MB", doble.cost().megabytes, 300);
    report_warm(report, doble, {.doble = true});
    if (!settings.cases.empty()) {
        report.at_most("largest error in the cases", largest_error_in(settings.cases, one.table(), doble.table()),
                       1e-4);
    }
    return report.all_met();
}

}  // namespace sobremesa::generala
