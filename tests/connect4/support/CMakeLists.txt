# What the tests of the solver, the engine and the review share with each other and with the benchmarks.
sobremesa_library(connect4_support connect4_solver test_support)
