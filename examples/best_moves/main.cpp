// Asks each of Sobremesa's solvers for the best move in one position.
#include <exception>
#include <iostream>
#include <variant>

#include <sobremesa/connect4/solver/solver.hpp>
#include <sobremesa/generala/solver/table.hpp>

namespace {

/// Solves the classic board after four discs. The first player has two side by side, and a third will leave both ends
/// open.
void advise_connect4() {
    using namespace sobremesa::connect4;
    const Position position(Size{7, 6}, Moves{1, 1, 2, 2});

    Solver solver;
    const Solution best = solver.best_move(position);
    std::cout << "Conecta 4: column " << best.column.value() << " wins in " << moves_to_win(position, best.score.lower)
              << " moves\n";
}

/// Solves a game's last turn. The second player is 30 points behind, with only the generala left to score.
void advise_generala() {
    using namespace sobremesa::generala;
    Sheet sheet;
    for (const Row row : rows_of(sheet.rules())) {
        sheet.set(0, row, row == Row::full ? 30 : 0);
        if (row != Row::generala) sheet.set(1, row, 0);
    }
    const Throw thrown{.dice = parse_dice("33356").value(), .roll = 1};

    // An earlier turn would need `Table::open`, which solves the whole game once.
    const Table table = Table::for_endgames(sheet.rules());
    const Option best = table.options(sheet, thrown).front();
    std::cout.precision(3);
    std::cout << "Generala: keeping " << to_string(std::get<Dice>(best.choice)) << " wins " << 100 * best.value
              << "% of the time\n";
}

}  // namespace

/// Prints both answers.
int main() {
    try {
        advise_connect4();
        advise_generala();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
