sobremesa_library(test_support base)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
set_source_files_properties(project_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS SOBREMESA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
