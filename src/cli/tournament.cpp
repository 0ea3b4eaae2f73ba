// The steps of a match that do not depend on its game.
#include "cli/tournament.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/interrupt.hpp"
#include "base/os/child.hpp"
#include "base/parallel.hpp"
#include "cli/scripted.hpp"
#include "console/text_table.hpp"

namespace sobremesa::cli {
namespace {

constexpr int most_entrants = 200;
constexpr int exit_interrupted = 130;

/// Whether an entrant is somebody's program.
bool is_program(const arena::Entrant& entrant) { return entrant.program.has_value(); }

}  // namespace

Command& add_tournament_options(Command& match, TournamentOptions& options) {
    return match.texts("PLAYER", options.players, "argument.PLAYER")
        .flag("--check", options.check, "argument.check")
        .flag("--unconfined", options.unconfined, "argument.unconfined")
        .milliseconds("--time", options.timing.time, 1, longest_match_milliseconds, "argument.match-time")
        .milliseconds("--margin", options.timing.margin, 0, longest_match_milliseconds, "argument.margin")
        .milliseconds("--startup", options.timing.startup, 0, longest_match_milliseconds, "argument.startup")
        .threads(options.threads)
        .text("--checkpoint", "FILE", options.checkpoint, "argument.match-checkpoint")
        .text("--reports", "DIR", options.reports, "argument.reports")
        .text("--html", "FILE", options.html, "argument.html")
        .table_forms(options.json, options.csv, options.excel);
}

std::uint64_t match_seed(const Invocation& call) { return call.given_seed().value_or(call.seed() % 1'000'000); }

Tournament::Tournament(const Invocation& call, const TournamentOptions& options, int fewest)
    : screen_(call.screen()), options_(options), end_strays_(os::adopt_strays()) {
    std::vector<Path> outputs;
    for (const std::optional<std::string>& output : {options.checkpoint, options.reports, options.html}) {
        if (output && !output->empty()) outputs.emplace_back(*output);
    }
    try {
        entrants = arena::entrants_named(options.players, outputs, screen_.warner());
    } catch (const Failure& failure) {
        if (!failure.message().key.starts_with("match.")) throw;
        throw UsageError(failure.message());
    }
    if (std::ssize(entrants) < fewest || entrants.size() > most_entrants)
        throw UsageError("match.player_count", {{"fewest", fewest}, {"most", most_entrants}});
}

Tournament::~Tournament() {
    exit_cleanly_on_interrupt([] { std::_Exit(exit_interrupted); });
    end_strays_();
}

void Tournament::require_feasible(int games, std::int64_t more, int most) const {
    const std::int64_t total = std::ssize(entrants) * (std::ssize(entrants) - 1) / 2 * games + more;
    if (total > most) throw UsageError("match.too_many_games", {{"games", total}, {"most", most}});
    if (options_.reports) require_writable(*options_.reports);
    if (options_.html) require_writable(std::filesystem::absolute(*options_.html).parent_path());
}

void Tournament::prepare(const std::function<void(arena::Program&)>& rehearse) {
    const bool has_programs = std::ranges::any_of(entrants, is_program);
    if (has_programs) workshop_.emplace(!options_.unconfined);
    on_interrupt([] { return Message{"match.interrupted"}; });
    if (!has_programs) return;
    if (options_.unconfined) screen_.notify({"match.unconfined"});
    work_through({"match.progress_building"}, entrants.size(), [&](std::size_t index) {
        std::optional<arena::Program>& program = entrants[index].program;
        if (program) workshop_->prepare(*program);
        if (program && !program->trouble) rehearse(*program);
    });
}

void Tournament::on_interrupt(std::function<Message()> keep) {
    exit_cleanly_on_interrupt([this, keep = std::move(keep)] {
        mutex.lock();
        end_strays_();
        if (workshop_) workshop_->clear();
        try {
            screen_.notify(keep());
        } catch (const Failure& failure) {
            screen_.notify(failure.message());
        }
        std::_Exit(exit_interrupted);
    });
}

void Tournament::work_through(const Message& title, std::size_t count, const std::function<void(std::size_t)>& work) {
    const Progress progress = screen_.progress_bar(title);
    double done = 0;
    for_each_in_parallel(count, options_.threads, [&](std::size_t index, int /*thread*/) {
        work(index);
        const std::scoped_lock lock(mutex);
        progress(++done / static_cast<double>(count));
    });
}

int Tournament::check(const std::function<std::optional<arena::Forfeit>(const arena::Entrant&)>& trial) {
    std::vector<std::optional<arena::Forfeit>> failures(entrants.size());
    work_through({"match.progress_checking"}, entrants.size(), [&](std::size_t index) {
        const arena::Entrant& entrant = entrants[index];
        if (entrant.program) failures[index] = entrant.trouble() ? entrant.trouble() : trial(entrant);
    });
    storage::Json players = storage::Json::array();
    for (auto failure = failures.begin(); const arena::Entrant& entrant : entrants) {
        const std::string file = entrant.program ? entrant.program->submission.main : "";
        const Message name = {file.empty() || entrant.name.ends_with(file) ? "check.name" : "check.name_and_file",
                              {{"name", entrant.name}, {"file", file}}};
        std::string text = screen_.text({"check.plays", {{"name", name}}}) + '\n';
        if (*failure) {
            const char* const key = entrant.trouble() ? "check.cannot_play" : "check.forfeits";
            text = screen_.text({key, {{"name", name}, {"cause", (*failure)->sentence()}}}) + '\n' +
                   evidence_of(**failure, screen_.catalogue());
        }
        players.push_back({{"name", entrant.name},
                           {"forfeit", *failure ? storage::Json((*failure)->name()) : storage::Json()},
                           {"message", text}});
        if (!options_.json) console::write(console::Stream::out, text + (*failure ? "\n" : ""));
        ++failure;
    }
    if (options_.json) print_json({{"players", players}});
    return std::ranges::any_of(failures, [](const auto& each) { return each.has_value(); }) ? exit_bad_input
                                                                                            : exit_done;
}

std::vector<arena::Entrant> Tournament::students() const {
    std::vector<arena::Entrant> programs;
    std::ranges::copy_if(entrants, std::back_inserter(programs), is_program);
    return programs.empty() ? entrants : programs;
}

void Tournament::print(const arena::Standings& standings, const storage::Json& json) const {
    const bool is_table = !options_.json && !options_.csv && !options_.excel;
    if (options_.json) print_json(json);
    if (options_.csv || options_.excel) print_csv(standings.csv(), options_.excel);
    if (is_table) {
        std::vector<console::TextRow> rows;
        for (const std::vector<std::string>& texts : standings.rows(screen_.catalogue())) {
            rows.emplace_back();
            for (const std::string& text : texts)
                rows.back().push_back({text, rows.size() == 1 ? console::Style::strong : console::Style::plain});
        }
        print_table(rows, "><>");
    }
    const auto tell = [&](const Message& line) { is_table ? screen_.say(line) : screen_.notify(line); };
    for (const arena::Standing& standing : standings.players) {
        if (standing.trouble) {
            tell({"check.cannot_play", {{"name", standing.name}, {"cause", standing.trouble->sentence()}}});
            continue;
        }
        for (const arena::Forfeits& cause : standing.causes)
            tell({"match.forfeits",
                  {{"name", standing.name}, {"count", cause.count}, {"cause", cause.first.sentence()}}});
    }
}

void Tournament::hand_out(const arena::Standings& standings,
                          const std::function<std::string(const std::string& name)>& report,
                          const std::function<storage::Json()>& page_data) {
    arena::Reports reports;
    if (options_.reports) {
        const std::vector<arena::Entrant> readers = students();
        const std::vector<std::string> files = report_file_names(readers);
        for (const arena::Entrant& student : readers) reports[student.name];
        work_through({"match.progress_reports"}, readers.size(), [&](std::size_t index) {
            const std::string& name = readers[index].name;
            write_file(Path(*options_.reports) / files[index], reports.at(name) = report(name));
        });
        screen_.notify({"match.reports_written", {{"file", *options_.reports}}});
    }
    if (options_.html) {
        write_file(*options_.html, match_page(page_data(), standings, reports, screen_.catalogue()));
        screen_.notify({"match.page_written", {{"file", *options_.html}}});
    }
}

}  // namespace sobremesa::cli
