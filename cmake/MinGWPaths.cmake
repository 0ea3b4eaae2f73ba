# Every narrow string here is UTF-8, and MinGW's std::filesystem::path takes it so, but in GCC 12.2, where "Iñaki"
# becomes "IÃ±aki" (GCC bug 95048). The build reads a copy of that header, with the one line put right if it is there.
find_file(path_header bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_DEFAULT_PATH
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(READ ${path_header} text)
string(REPLACE "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
               "struct _UCvt : std::codecvt_utf8_utf16<wchar_t>" text "${text}")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/mended-headers/bits/fs_path.h CONTENT "@text@" @ONLY)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/mended-headers)
