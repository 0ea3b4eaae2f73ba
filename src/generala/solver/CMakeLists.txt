sobremesa_library(generala_solver base generala_rules)
target_link_libraries(generala_solver PRIVATE ${highway})
# Highway includes this file once for each kind of vector, so it cannot share a unit with others.
set_source_files_properties(kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
