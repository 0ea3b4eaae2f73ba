# Writes OUTPUT, a C++ source whose function FUNCTION returns the bytes of the file INPUT.
file(SIZE ${INPUT} size)
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace sobremesa::embedded {
std::string_view ${FUNCTION}() { return {\"${escaped}\", ${size}}; }
}
")
