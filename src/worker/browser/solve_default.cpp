// Solves Generala's default rules into the folder given, for the site to ship. The build runs it under Node.
#include "generala/solver/table.hpp"

int main(int argc, char** argv) {
    using namespace sobremesa::generala;
    return argc == 2 && Table::open(Rules{}, {argv[1]}) ? 0 : 1;
}
