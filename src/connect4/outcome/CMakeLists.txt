sobremesa_library(connect4_outcome connect4_solver)
# Highway includes this file once for each kind of vector, so it cannot share a unit with others.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sobremesa_embed(connect4_outcome connect4_forecasts forecasts.bin)
# Vectors pass only between functions that are inlined, so their calling convention does not matter.
target_compile_options(connect4_outcome PUBLIC -Wno-psabi)
