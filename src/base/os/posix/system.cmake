# Any system with POSIX. Nothing that a public header declares reaches these libraries.
pkg_check_modules(edit REQUIRED IMPORTED_TARGET GLOBAL libedit)
find_package(Iconv REQUIRED)
target_link_libraries(base PRIVATE $<BUILD_INTERFACE:PkgConfig::edit> $<BUILD_INTERFACE:Iconv::Iconv>)
set_source_files_properties(os/posix/desktop.cpp PROPERTIES
                            COMPILE_DEFINITIONS SOBREMESA_OPENER="$<IF:$<PLATFORM_ID:Darwin>,open,xdg-open>")
