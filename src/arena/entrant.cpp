// A file is started with no shell, so its name may hold any character.
#include "arena/entrant.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/file_failure.hpp"
#include "base/files.hpp"
#include "base/levels.hpp"
#include "base/text.hpp"

namespace sobremesa::arena {
namespace {

constexpr std::string_view level_prefix = "level:";

/// Whether there is a folder of this name.
bool is_folder(const Path& path) {
    std::error_code error;
    return std::filesystem::is_directory(path, error);
}

/// How to start a file.
os::Launch launch_of(const Path& file) {
    using enum os::Launch::Kind;
    return {file.extension() == ".py" ? python_file : program_file, std::filesystem::absolute(file).string()};
}

/// Whether a file in a folder of submissions is one to run, and not its source or its notes.
bool is_runnable(const Path& file) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(file, error);
    const bool may_run = (status.permissions() & std::filesystem::perms::owner_exec) != std::filesystem::perms::none;
    const Path kind = file.extension();
    return is_regular_file(status) && (kind == ".py" || kind == ".exe" || (may_run && (kind.empty() || kind == ".sh")));
}

/// The program of a submission: the file itself, or in a folder, the one called "bot" or else the only one.
std::optional<Path> program_of(const Path& submission) {
    if (!is_folder(submission)) return is_runnable(submission) ? std::optional(submission) : std::nullopt;
    std::vector<Path> programs;
    for (const std::string& name : list_folder(submission)) {
        if (is_runnable(submission / name)) programs.push_back(submission / name);
    }
    const auto bot = std::ranges::find(programs, Path("bot"), [](const Path& file) { return file.stem(); });
    if (bot != programs.end()) return *bot;
    return programs.size() == 1 ? std::optional(programs.front()) : std::nullopt;
}

/// An entrant for each submission in a folder, named as its file or its own folder.
std::vector<Entrant> submissions_in(const Path& folder, const Warn& warn) {
    std::vector<Entrant> entrants;
    std::map<std::string, Path> passed_over;
    for (const std::string& entry : list_folder(folder)) {
        if (entry.starts_with('.') || entry.starts_with("__")) continue;
        const std::string name = is_folder(folder / entry) ? entry : Path(entry).stem().string();
        if (const std::optional<Path> program = program_of(folder / entry)) {
            entrants.push_back({.name = name, .program = launch_of(*program)});
        } else {
            passed_over[name] = folder / entry;
        }
    }
    for (const Entrant& entrant : entrants) passed_over.erase(entrant.name);
    for (const auto& [name, path] : passed_over) warn({"match.no_program", {{"file", path.string()}}});
    if (entrants.empty()) throw FileFailure("match.no_submissions", {{"file", folder.string()}});
    return entrants;
}

/// The entrants of one word.
std::vector<Entrant> entrants_of(const std::string& word, const Warn& warn) {
    if (word == built_in(random_level).name) return {built_in(random_level)};
    if (word.starts_with(level_prefix) || trim(word).empty()) {
        const auto level = parse_natural(word.substr(std::min(word.size(), level_prefix.size())));
        if (!level || !is_level(*level)) throw Failure("match.bad_player", {{"value", word}});
        return {built_in(*level)};
    }
    if (is_folder(word)) return submissions_in(word, warn);
    return {{.name = word, .program = is_there(word) ? launch_of(word) : os::Launch{.text = word}}};
}

}  // namespace

Entrant built_in(int level) {
    return {level == random_level ? "random" : std::string(level_prefix) + std::to_string(level), level};
}

std::vector<Entrant> entrants_named(std::span<const std::string> words, const Warn& warn) {
    std::vector<Entrant> entrants;
    std::set<std::string> taken;
    for (const std::string& word : words) {
        for (Entrant& entrant : entrants_of(word, warn)) {
            const std::string name = printable(entrant.name, entrant.name.size());
            entrant.name = name;
            // A student's file may be called "random".
            const bool is_reserved =
                entrant.program && (name == built_in(random_level).name || name.starts_with(level_prefix));
            for (int copy = 2; (is_reserved && copy == 2) || !taken.insert(entrant.name).second; ++copy) {
                entrant.name = name + " #" + std::to_string(copy);
            }
            entrants.push_back(std::move(entrant));
        }
    }
    return entrants;
}

}  // namespace sobremesa::arena
