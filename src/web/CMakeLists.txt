# Embeds every file of the page, and writes `page_file`, which finds one by its path.
set(index ${CMAKE_CURRENT_BINARY_DIR}/embedded/page_file.cpp)
add_library(web STATIC ${index})
target_include_directories(web PUBLIC ${PROJECT_SOURCE_DIR}/src)
set_target_properties(web PROPERTIES UNITY_BUILD OFF)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.html *.css *.js *.svg)
foreach(file IN LISTS files)
    string(MAKE_C_IDENTIFIER page_${file} function)
    sobremesa_embed(web ${function} ${file})
    string(APPEND declarations "std::string_view ${function}();\n")
    string(APPEND lookups "    if (path == \"/${file}\") return embedded::${function}();\n")
endforeach()

file(CONFIGURE OUTPUT ${index} CONTENT [[#include "web/files.hpp"
namespace sobremesa::embedded {
${declarations}}
std::optional<std::string_view> sobremesa::web::page_file(std::string_view path) {
${lookups}    return std::nullopt;
}
]])
