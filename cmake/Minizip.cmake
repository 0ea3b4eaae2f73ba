# minizip, from zlib's source. Debian 12's own libminizip is too old: on a 64-bit system it misreads a ZIP64.

# The C compiler links nothing, so it is not tried with the flags that were chosen for the C++ one.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
enable_language(C)
unset(CMAKE_TRY_COMPILE_TARGET_TYPE)

# Adds the library PkgConfig::minizip, from the source of zlib, which is unpacked in the folder `zlib` if it is missing.
function(sobremesa_minizip zlib)
    execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/debian-source.sh zlib ${zlib} COMMAND_ERROR_IS_FATAL ANY)
    set(sources ioapi.c unzip.c zip.c)
    list(TRANSFORM sources PREPEND ${zlib}/contrib/minizip/)
    add_library(minizip STATIC EXCLUDE_FROM_ALL ${sources})
    target_include_directories(minizip SYSTEM PUBLIC ${zlib}/contrib)
    target_compile_options(minizip PRIVATE -w -Os -DNOCRYPT -DUSE_FILE32API)
    target_link_libraries(minizip PUBLIC ZLIB::ZLIB)
    set_target_properties(minizip PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    add_library(PkgConfig::minizip ALIAS minizip)
endfunction()
