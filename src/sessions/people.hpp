// The people of a data directory, in every game: who is known, whom a new name may mean, and changing a name.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "storage/data_dir.hpp"

namespace sobremesa::sessions {

/// The names to offer, in alphabetical order: those of whoever has files of their own, or has played lately.
[[nodiscard]] std::vector<std::string> known_names(const storage::DataDir& dir);

/// The `known` name that a new one may be a slip for: it differs in its accents or, from four letters up, in one
/// letter. Nothing if the name is known itself, or was once.
[[nodiscard]] std::optional<std::string> near_name(const storage::DataDir& dir, std::span<const std::string> known,
                                                   const std::string& name);

/// Whether a name is one that the page lends to somebody who has given none: "Invitado 4821".
[[nodiscard]] bool is_spare_name(std::string_view name);

/// Whether a name is a word for the computer, with or without a level after it: "compu 4".
[[nodiscard]] bool names_the_computer(std::string_view name);

/// The failure to give somebody a name that another has, which would join the two for good.
struct WouldJoin : Failure {
    using Failure::Failure;
};

/// Gives all that `from` has played and learnt to `to`, here and wherever this directory is imported, and returns the
/// sentence that says so. Throws a WouldJoin unless it `may_join`, and a Failure if nobody is called `from`, if `to`
/// cannot be a nick, or if the two have played each other.
Message rename_person(const storage::DataDir& dir, const std::string& from, const std::string& to, bool may_join);

}  // namespace sobremesa::sessions
