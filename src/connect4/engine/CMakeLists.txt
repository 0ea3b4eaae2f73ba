sobremesa_library(connect4_engine base connect4_solver ${highway})
# -O3 unrolls the loops over directions, so that every shift of a board is by a constant.
target_compile_options(connect4_engine PRIVATE $<$<CONFIG:Release>:-O3>)

# The published proofs. A leaf, which is a line with no space, tells nothing that the line above it does not.
file(GLOB proofs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/proofs/*.proof)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${proofs})
foreach(proof IN LISTS proofs)
    file(STRINGS ${proof} lines REGEX " ")
    list(APPEND proofs_lines ${lines})
endforeach()
list(JOIN proofs_lines "\n" proofs_text)
file(CONFIGURE OUTPUT proofs.txt CONTENT "${proofs_text}")
sobremesa_embed(connect4_engine connect4_proofs ${CMAKE_CURRENT_BINARY_DIR}/proofs.txt)
