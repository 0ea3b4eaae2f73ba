sobremesa_program(connect4_train connect4_engine)
target_compile_options(connect4_train PRIVATE $<$<CONFIG:Release>:-O3>)
