# Runs while installing. Writes `entry` from `template`, with `launcher_path` and `program_path` made whole and quoted
# as the Desktop Entry Specification asks of an Exec line.
foreach(path IN ITEMS launcher_path program_path)
    cmake_path(ABSOLUTE_PATH ${path} BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/" NORMALIZE)
    string(REGEX REPLACE [[(["`$])]] [[\\\\\1]] ${path} "${${path}}")
    string(REPLACE "%" "%%" ${path} "${${path}}")
endforeach()
configure_file("${template}" "${entry}" @ONLY)
