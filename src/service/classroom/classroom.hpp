// The calls of a class, and what they share. docs/api.md describes them.
#pragma once

#include "service/classroom/subject.hpp"
#include "service/routes.hpp"

namespace sobremesa::service {

/// "class/list", "class/delete", and those below.
[[nodiscard]] Routes classroom_routes();
/// "homework/...".
[[nodiscard]] Routes homework_routes();
/// "league/...".
[[nodiscard]] Routes league_routes();

/// Throws a Refusal if a table's game is one of a competition, where nobody has hints.
void require_no_competition(Hall& hall, const TableName& table);

/// Throws a Refusal unless the caller has the host's key.
void require_teacher(const Call& call);
/// The game with this name. Throws a Refusal if there is none.
[[nodiscard]] const Subject& subject_called(const std::string& game);
/// Throws a Refusal that names the `field` unless `value` is on offer.
void require_offered(const Offers& offers, std::string_view value, const char* field);
/// The journal whose id is in a `field`, and starts with that field's name. Throws a Refusal if there is none.
[[nodiscard]] std::vector<storage::Deed> journal_in(const Call& call, const std::string& field);
/// The names in the field `names`, one a line, as `check` spells them. Throws a Failure if one is wrong or comes
/// twice, or there are more than `most`.
[[nodiscard]] std::vector<std::string> names_in(const Call& call, int most, std::string (*check)(std::string_view));

}  // namespace sobremesa::service
