# Sobremesa: Conecta 4 and Generala. The Makefile drives this build; see docs/architecture.md for the layers.
cmake_minimum_required(VERSION 3.22)
project(sobremesa VERSION 0.1.0 LANGUAGES CXX)

option(SOBREMESA_WERROR "Treat warnings as errors" OFF)
option(SOBREMESA_DEVELOP "Build the tests, benchmarks and tools too" ON)
option(SOBREMESA_FROM_SOURCE "Compile the libraries too, from Debian's source packages" OFF)
set(SOBREMESA_TEST_OPTIMIZATION -O1 CACHE STRING "How the tests' own code is optimised")

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)
if(SOBREMESA_FROM_SOURCE)
    include(cmake/DependenciesFromSource.cmake)
else()
    include(cmake/Dependencies.cmake)
endif()
# The installed libraries only link Highway, so a project that uses them needs no pkg-config.
set(highway $<BUILD_INTERFACE:PkgConfig::hwy> $<INSTALL_INTERFACE:$<LINK_ONLY:hwy::hwy>>)

sobremesa_add_folders(src)
# These spend most of their build in library headers, so their sources are compiled a few at a time.
set_target_properties(storage sessions views console PROPERTIES UNITY_BUILD ON)

if(WIN32)
    include(cmake/WindowsProgram.cmake)
elseif(NOT SOBREMESA_FROM_SOURCE)
    include(GNUInstallDirs)
    include(cmake/InstallProgram.cmake)
    include(cmake/InstallLibraries.cmake)
    include(cmake/Packages.cmake)
    add_custom_target(installable)
    add_dependencies(installable sobremesa documents public_headers)
endif()

if(SOBREMESA_DEVELOP)
    include(GoogleTest)
    enable_testing()
    add_custom_target(unit_tests)
    sobremesa_add_folders(tests)
    sobremesa_add_folders(tools)
    sobremesa_add_folders(bench)
    # The example is a project of its own. This gives the linter and the editor a way to compile it.
    add_library(example OBJECT EXCLUDE_FROM_ALL examples/best_moves/main.cpp)
    target_include_directories(example SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
    if(TARGET public_headers)
        add_dependencies(example public_headers)
    endif()
    set_target_properties(example PROPERTIES UNITY_BUILD OFF)
endif()

if(CMAKE_BUILD_TYPE STREQUAL "Quick")
    include(cmake/Quick.cmake)
endif()
