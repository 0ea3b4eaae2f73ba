# An awkward client of the installed libraries. library_test.sh gives it TARGETS, and a source for each public header.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 14)
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)

find_package(sobremesa 999 QUIET)
if(sobremesa_FOUND)
    message(FATAL_ERROR "This version passed for a later one")
endif()
find_package(sobremesa REQUIRED)

# It has headers with the names that ours have in the source tree.
foreach(header IN ITEMS base/random.hpp base/message.hpp connect4/rules/position.hpp generala/rules/dice.hpp)
    file(WRITE ${PROJECT_BINARY_DIR}/own/${header} "#error The ${header} of the client was taken for ours\n")
endforeach()

file(WRITE ${PROJECT_BINARY_DIR}/main.cpp [[
#include <sobremesa/base/environment.hpp>
#include <sobremesa/base/random.hpp>
#if __has_include(<connect4/solver/solver.hpp>)
#error The inner folders of Sobremesa are on the include path
#endif
int main() { return sobremesa::Random(sobremesa::fresh_seed()).below(sobremesa::core_count()) < 0; }
]])
file(GLOB sources headers/*.cpp)
add_executable(consumer ${PROJECT_BINARY_DIR}/main.cpp ${sources})
target_include_directories(consumer PRIVATE ${PROJECT_BINARY_DIR}/own)

# It links all of both games' code, used or not, so that any library missing from the package's needs shows.
list(REMOVE_ITEM TARGETS sobremesa::base)
list(TRANSFORM TARGETS REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
target_link_libraries(consumer PRIVATE -Wl,--whole-archive ${archives} -Wl,--no-whole-archive ${TARGETS})
