sobremesa_program(connect4_train connect4_engine connect4_outcome connect4_duel CLI11::CLI11)
# It runs where it is built, so it may use every instruction of that machine.
target_compile_options(connect4_train PRIVATE $<$<CONFIG:Release>:-O3 -march=native>)
