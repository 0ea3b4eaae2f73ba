# Sobremesa: Conecta 4 and Generala. The Makefile drives this build; see docs/architecture.md for the layers.
cmake_minimum_required(VERSION 3.22)
project(sobremesa VERSION 0.1.0 LANGUAGES CXX)

option(SOBREMESA_WERROR "Treat warnings as errors" OFF)
option(SOBREMESA_DEVELOP "Build the tests, benchmarks and tools too" ON)

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)
# The installed libraries only link Highway, so a project that uses them needs no pkg-config.
set(highway $<BUILD_INTERFACE:PkgConfig::hwy> $<INSTALL_INTERFACE:$<LINK_ONLY:hwy::hwy>>)

sobremesa_add_folders(src)
# These spend most of their build in library headers, so their sources are compiled a few at a time.
set_target_properties(storage sessions views console PROPERTIES UNITY_BUILD ON)

include(GNUInstallDirs)
include(cmake/InstallProgram.cmake)
include(cmake/InstallLibraries.cmake)
include(cmake/Packages.cmake)
add_custom_target(installable)
add_dependencies(installable sobremesa documents public_headers)

if(SOBREMESA_DEVELOP)
    find_package(GTest REQUIRED)
    include(GoogleTest)
    enable_testing()
    add_custom_target(unit_tests)
    sobremesa_add_folders(tests)
    sobremesa_add_folders(tools)
    sobremesa_add_folders(bench)
    # The example is a project of its own. This gives the linter and the editor a way to compile it.
    add_library(example OBJECT EXCLUDE_FROM_ALL examples/best_moves/main.cpp)
    target_include_directories(example SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
    add_dependencies(example public_headers)
    set_target_properties(example PROPERTIES UNITY_BUILD OFF)
endif()

if(CMAKE_BUILD_TYPE STREQUAL "Quick")
    include(cmake/Quick.cmake)
endif()
