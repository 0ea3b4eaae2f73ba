// The exercises of "Gana al nivel 5", which `conecta4/exercise` and `conecta4/answer` hand over by their names:
//
//     drill/ROUND[/MOVES]     a card, or the next one. ROUND is a chapter's number, or "due"
//     rehearsal[/SEED]        a whole game against the defences that the course foresees
#pragma once

#include "service/call.hpp"

namespace sobremesa::service {

/// Whether the call's field `exercise` names one of them.
[[nodiscard]] bool is_about_path(const Call& call);
/// Sets it.
[[nodiscard]] Json set_path_exercise(const Call& call);
/// Judges the `column` in it or, with none, tells the course's move.
[[nodiscard]] Json judge_path_answer(const Call& call);

}  // namespace sobremesa::service
