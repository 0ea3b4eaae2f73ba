add_library(fault_injector MODULE fault_injector.cpp)
# With fortified headers, `open` is an inline function and cannot be defined again.
target_compile_options(fault_injector PRIVATE -U_FORTIFY_SOURCE)
target_link_libraries(fault_injector PRIVATE ${CMAKE_DL_LIBS})
