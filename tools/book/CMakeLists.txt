sobremesa_program(make_book connect4_solver CLI11::CLI11)
