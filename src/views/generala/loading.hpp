// What a person is asked and shown before a sheet is played.
#pragma once

#include <vector>

#include "sessions/generala/opening.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// The question that settles a doubt about a sheet. If the doubt has no readings, its answer is yes or no.
[[nodiscard]] Message doubt_question(const storage::SheetDoubt& doubt);

/// A game that has been read from a sheet and not yet stored.
struct LoadedSheet {
    sessions::GeneralaOpening opening;
    std::vector<Message> notes;  ///< How its table differs from the one that was asked for.

    /// Who has which total, whose turn it is or who has won, the rules, and the notes.
    [[nodiscard]] std::vector<Message> summary() const;
};

/// Loads a sheet as `sessions::load_generala` does, and throws what it throws.
[[nodiscard]] LoadedSheet load_sheet(const storage::TableSettings& table, std::uint64_t seed,
                                     const sessions::SheetToLoad& file, const Catalogue& catalogue);

}  // namespace sobremesa::views
