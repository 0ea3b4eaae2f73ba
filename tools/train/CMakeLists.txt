sobremesa_program(connect4_train connect4_engine CLI11::CLI11)
target_compile_options(connect4_train PRIVATE $<$<CONFIG:Release>:-O3>)
