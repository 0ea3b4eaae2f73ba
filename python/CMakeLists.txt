# The Python module. It is a project of its own, so that the game never needs Python. build_backend.py configures it.
cmake_minimum_required(VERSION 3.22)
project(sobremesa_python LANGUAGES CXX)
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH PROJECT_SOURCE_DIR)

include(${PROJECT_SOURCE_DIR}/cmake/Toolchain.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Targets.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Dependencies.cmake)
find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED CONFIG)
set(highway PkgConfig::hwy)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

foreach(layer IN ITEMS base connect4/rules connect4/positions connect4/network connect4/solver connect4/engine connect4/review
                       connect4/course generala/rules generala/solver generala/review generala/course storage sessions views)
    add_subdirectory(${PROJECT_SOURCE_DIR}/src/${layer} ${layer})
endforeach()
set(front_layers storage sessions views)
set_target_properties(base connect4_positions connect4_review generala_rules generala_review ${front_layers}
                      PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_library(batches STATIC batches.cpp)
target_link_libraries(batches PUBLIC views)
Python_add_library(_native MODULE WITH_SOABI native.cpp)
target_link_libraries(_native PRIVATE batches pybind11::headers)
target_link_options(_native PRIVATE -s)
# These only pass questions and answers along, and optimising them would double the build.
foreach(layer IN LISTS front_layers ITEMS _native)
    target_compile_options(${layer} PRIVATE -O0)
endforeach()
# These are most of the time of a call for advice.
set(json_sources storage/json.cpp views/generala/advice_query.cpp views/generala/json.cpp)
list(TRANSFORM json_sources PREPEND ${PROJECT_SOURCE_DIR}/src/)
set_source_files_properties(${json_sources} TARGET_DIRECTORY storage views
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O2)
install(TARGETS _native DESTINATION sobremesa)
install(DIRECTORY sobremesa DESTINATION . PATTERN __pycache__ EXCLUDE)
