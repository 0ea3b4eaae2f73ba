// Generala in a browser's worker: the known problem for its kernel.
#include "generala/solver/table.hpp"
#include "worker/game_kind.hpp"

namespace sobremesa::worker {
namespace {

/// The chance of winning a game of Generala with two rounds to go, and of each way in which its next turn ends.
std::string late_chances() {
    using namespace generala;
    Sheet sheet;
    for (const int player : {0, 1}) {
        for (const Row row : sheet.open_rows(player)) {
            if (row != Row::escalera && row != Row::full) sheet.set(player, row, 0);
        }
    }
    const Advice advice = Table::for_endgames(sheet.rules()).advice(sheet);
    std::string chances = std::to_string(advice.value());
    for (const Outcome& outcome : advice.plan().outcomes()) chances += std::to_string(outcome.chance);
    return chances;
}

}  // namespace

GameKind generala_kind() {
    // The sheet of the game before is put away at each new one, and is in that game's file too.
    return {late_chances, "jugadas.csv"};
}

}  // namespace sobremesa::worker
