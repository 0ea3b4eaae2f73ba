# Nothing that a public header declares reaches utf8proc, so the installed library does without it.
sobremesa_library(base fmt::fmt Threads::Threads ZLIB::ZLIB $<BUILD_INTERFACE:PkgConfig::utf8proc>)

# The headers in os/ are implemented once for each system, in a folder whose system.cmake names what else it needs.
if(WIN32)
    set(system windows)
elseif(EMSCRIPTEN)
    set(system browser)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(system linux)
else()
    set(system posix)
endif()

# Takes from the system `other` the files named, or else all of them, but for those that this system has itself.
function(sobremesa_borrow other)
    file(GLOB sources CONFIGURE_DEPENDS os/${other}/*.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        if((NOT ARGN OR name IN_LIST ARGN) AND NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/os/${system}/${name}.cpp)
            target_sources(base PRIVATE ${source})
        endif()
    endforeach()
endfunction()

file(GLOB own_sources CONFIGURE_DEPENDS os/${system}/*.cpp)
target_sources(base PRIVATE ${own_sources})
include(os/${system}/system.cmake)
