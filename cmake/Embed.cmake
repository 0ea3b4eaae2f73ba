# Writes OUTPUT, a C++ source whose function FUNCTION returns the bytes of the file INPUT. Given a FOLDER, INPUT is a
# list of names in it, and the function returns the bytes of each by its name.

# Sets `result` to an initialiser of a string_view with the bytes of `file`.
function(bytes_of file result)
    file(SIZE ${file} size)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    set(${result} "{\"${escaped}\", ${size}}" PARENT_SCOPE)
endfunction()

if(FOLDER)
    set(type "std::map<std::string_view, std::string_view>")
    foreach(name IN LISTS INPUT)
        bytes_of(${FOLDER}/${name} bytes)
        string(APPEND value "{\"${name}\", ${bytes}},\n")
    endforeach()
    set(value "{${value}}")
else()
    set(type "std::string_view")
    bytes_of(${INPUT} value)
endif()
file(WRITE ${OUTPUT} "#include <map>
#include <string_view>
namespace sobremesa::embedded {
${type} ${FUNCTION}() { return ${value}; }
}
")
