# One folder, one target. Each function below builds the .cpp files of the folder that calls it.

# Adds every folder under `root` that has a CMakeLists.txt.
function(sobremesa_add_folders root)
    file(GLOB_RECURSE lists CONFIGURE_DEPENDS ${root}/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# A library that may use only the targets that follow its name, so that a wrong import fails to link.
function(sobremesa_library name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# A program that links the targets that follow its name.
function(sobremesa_program name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

# A GoogleTest program whose tests CTest runs. All but those that drive the built program are unit tests.
function(sobremesa_test name)
    sobremesa_program(${name} test_support GTest::gmock GTest::gtest_main ${ARGN})
    # GoogleTest's headers take longer to compile than the tests do, so they are read once for the whole folder.
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${name} PRIVATE -O1)
    set(kind program)
    if(NOT name STREQUAL "program_tests")
        set(kind unit)
        add_dependencies(unit_tests ${name})
    endif()
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600 LABELS ${kind})
endfunction()

# Compiles `file` into `target`. Declare `std::string_view <function>();` in sobremesa::embedded to read it.
function(sobremesa_embed target function file)
    cmake_path(ABSOLUTE_PATH file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
    set(script ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
    add_custom_command(
        OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${source} -DFUNCTION=${function} -P ${script}
        DEPENDS ${file} ${script}
        VERBATIM)
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
