// Reading the PLAYER arguments. A file is started with no shell, so its name may hold any character.
#include "arena/entrant.hpp"

#include <algorithm>
#include <set>

#include "base/files.hpp"
#include "base/levels.hpp"
#include "base/text.hpp"

namespace sobremesa::arena {
namespace {

constexpr std::string_view level_prefix = "level:";
constexpr std::string_view rating_prefix = "rating:";

/// Whether a word names a player of ours, or is a bad try at it.
bool is_ours(const std::string& word) {
    return word == built_in(random_level).name || word.starts_with(level_prefix) || word.starts_with(rating_prefix) ||
           trim(word).empty();
}

/// The files and folders that a word names: itself, or those among the words of a command, as they are written there.
std::vector<Path> paths_in(const std::string& word) {
    if (is_ours(word)) return {};
    if (is_there(word)) return {place_of(word)};
    std::set<Path> paths;
    for (const char* const separators : {"'\"", " \t'\";:=|&<>()"}) {
        for (const std::string_view part : split(word, separators)) {
            std::error_code error;
            const std::filesystem::file_status status = std::filesystem::status(part, error);
            if (!is_regular_file(status) && !is_directory(status)) continue;
            const Path path = (std::filesystem::absolute(part).lexically_normal() / "").parent_path();
            if (path.has_relative_path()) paths.insert(path);
        }
    }
    return {paths.begin(), paths.end()};
}

/// The entrants of one word. `others` are the paths that are not theirs.
std::vector<Entrant> entrants_of(const std::string& word, const std::vector<Path>& others, const Warn& warn) {
    if (word == built_in(random_level).name) return {built_in(random_level)};
    if (word.starts_with(rating_prefix)) {
        const auto rating = parse_natural(word.substr(rating_prefix.size()));
        if (!rating) throw Failure("match.bad_rating", {{"value", word}});
        return {{.name = std::string(rating_prefix) + std::to_string(*rating), .rating = rating}};
    }
    if (is_ours(word)) {
        const auto level = parse_natural(word.substr(std::min(word.size(), level_prefix.size())));
        if (!level || !is_level(*level)) throw Failure("match.bad_player", {{"value", word}});
        return {built_in(*level)};
    }
    if (!is_there(word))
        return {{.name = word, .program = Program{.command = word, .named = paths_in(word), .others = others}}};
    std::vector<Entrant> entrants;
    for (Submission& submission : submissions_at(word, others, warn)) {
        Entrant& entrant = entrants.emplace_back(Entrant{submission.name});
        entrant.program = Program{std::move(submission)};
    }
    return entrants;
}

}  // namespace

Entrant built_in(int level) {
    return {level == random_level ? "random" : std::string(level_prefix) + std::to_string(level), level};
}

std::vector<Entrant> entrants_named(std::span<const std::string> words, std::span<const Path> outputs,
                                    const Warn& warn) {
    std::set<Path> paths;
    for (const Path& output : outputs) paths.insert(place_of(output));
    std::vector<Path> hidden(paths.begin(), paths.end());
    for (const std::string& word : words) {
        std::ranges::copy(paths_in(word), std::inserter(paths, paths.end()));
        // What a command names may be a tool that all need, and so may a program in a "bin".
        if (!is_ours(word) && is_there(word) && place_of(word).parent_path().filename() != "bin")
            hidden.push_back(place_of(word));
    }
    std::vector<Entrant> entrants;
    std::set<std::string> taken;
    for (const std::string& word : words) {
        std::vector<Path> others;
        std::ranges::set_difference(paths, paths_in(word), std::back_inserter(others));
        for (Entrant& entrant : entrants_of(word, others, warn)) {
            const std::string name = printable(compose(entrant.name), entrant.name.size());
            entrant.name = name;
            if (entrant.program) entrant.program->hidden = hidden;
            // A student's file may be called "random".
            const bool is_reserved = entrant.program && is_ours(name);
            for (int copy = 2; (is_reserved && copy == 2) || !taken.insert(entrant.name).second; ++copy) {
                entrant.name = name + " #" + std::to_string(copy);
            }
            entrants.push_back(std::move(entrant));
        }
    }
    return entrants;
}

}  // namespace sobremesa::arena
