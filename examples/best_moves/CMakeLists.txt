# A project of its own, which uses an installed Sobremesa:
#
#     cmake -S . -B build && cmake --build build && build/best_moves
cmake_minimum_required(VERSION 3.22)
project(best_moves LANGUAGES CXX)

find_package(sobremesa 0.1 REQUIRED)

add_executable(best_moves main.cpp)
target_link_libraries(best_moves PRIVATE sobremesa::connect4_solver sobremesa::generala_solver)
