// Every command of the program. Each returns the exit status, or throws a Failure.
#pragma once

#include "cli/invocation.hpp"

namespace sobremesa::cli {

/// `conecta4`: the game, with its nick and its menu.
int connect4_play(const Invocation& call);
/// `conecta4 stats`: one player's statistics.
int connect4_stats(const Invocation& call);
/// `conecta4 top`: the ranking.
int connect4_top(const Invocation& call);
/// `conecta4 review`: the grade of each move of a game.
int connect4_review(const Invocation& call);

/// `conecta4 move`: the computer's column for each position on standard input.
int connect4_move(const Invocation& call);
/// `conecta4 solve`: the exact score of each position on standard input.
int connect4_solve(const Invocation& call);
/// `conecta4 analyze`: each column's verdict in one position.
int connect4_analyze(const Invocation& call);

/// `generala`: the game.
int generala_play(const Invocation& call);
/// `generala score`: what five dice score in each row.
int generala_score(const Invocation& call);
/// `generala sheet`: reads a sheet, and shows it with its totals.
int generala_sheet(const Invocation& call);
/// `generala advise`: the value of a turn and of each option.
int generala_advise(const Invocation& call);
/// `generala solve`: makes sure that the table is in the cache, and gives the first player's value.
int generala_solve(const Invocation& call);
/// `generala review`: the grades, the luck and the skill of a game.
int generala_review(const Invocation& call);

/// `web`: serves the page until the program is stopped.
int web_serve(const Invocation& call);

}  // namespace sobremesa::cli
