sobremesa_test(tools_test connect4_solver)
target_sources(tools_test PRIVATE ${PROJECT_SOURCE_DIR}/tools/book/journal.cpp)
target_include_directories(tools_test PRIVATE ${PROJECT_SOURCE_DIR}/tools)
