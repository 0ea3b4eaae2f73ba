# What the tests of the solver and of the review share with the benchmark.
sobremesa_library(generala_support generala_solver test_support nlohmann_json::nlohmann_json)
set(cache ${PROJECT_BINARY_DIR}/generala-test-cache)
target_compile_definitions(generala_support PRIVATE SOBREMESA_TEST_CACHE="${cache}")
# A table that an older solver computed must not answer for a newer one.
add_custom_command(OUTPUT cache-cleared COMMAND ${CMAKE_COMMAND} -E rm -rf ${cache}
                   COMMAND ${CMAKE_COMMAND} -E touch cache-cleared DEPENDS generala_solver VERBATIM)
target_sources(generala_support PRIVATE cache-cleared)
