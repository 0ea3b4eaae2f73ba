# Each file is a test that Node runs against the built program.
file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME Web.${name} COMMAND ${CMAKE_COMMAND} -E env SOBREMESA_PROGRAM=$<TARGET_FILE:sobremesa>
                                      XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache node ${script})
    set_tests_properties(Web.${name} PROPERTIES TIMEOUT 600)
endforeach()
