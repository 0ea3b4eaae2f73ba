// A count for each sentence.
#include "views/imports.hpp"

#include <array>

namespace sobremesa::views {

std::vector<Message> import_sentences(const storage::Merged& merged) {
    const auto counts = std::to_array<std::pair<const char*, int>>({
        {"import.games_added", merged.games_added},
        {"import.games_changed", merged.games_changed},
        {"import.games_deleted", merged.games_deleted},
        {"import.games_backed_up", merged.games_backed_up},
        {"import.games_kept", merged.games_kept},
        {"import.games_left_out", merged.games_left_out},
        {"import.results_added", merged.results_added},
        {"import.results_removed", merged.results_removed},
        {"import.notebooks", merged.notebooks},
        {"import.boards", merged.boards},
        {"import.rules", merged.rules},
        {"import.classes", merged.classes},
        {"import.sheet", merged.sheets},
        {"import.failures", merged.failures},
    });
    std::vector<Message> sentences;
    for (const auto& [key, count] : counts) {
        if (count > 0) sentences.push_back({key, {{"count", count}}});
    }
    for (const std::string& name : merged.redefined) sentences.push_back({"import.redefined", {{"name", name}}});
    for (const auto& [from, to] : merged.names) sentences.push_back({"import.renamed", {{"from", from}, {"to", to}}});
    if (sentences.empty()) sentences.push_back({"import.nothing_new"});
    return sentences;
}

}  // namespace sobremesa::views
