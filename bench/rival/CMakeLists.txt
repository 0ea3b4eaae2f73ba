sobremesa_program(rival_bench arena CLI11::CLI11)
