sobremesa_program(coach_bench connect4_review CLI11::CLI11)
