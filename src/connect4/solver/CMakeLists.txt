sobremesa_library(connect4_solver base connect4_network ${highway})
# Highway includes this file once for each kind of vector, so it cannot share a unit with others.
set_source_files_properties(expansion.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sobremesa_embed(connect4_solver connect4_book book-7x6.bin)
