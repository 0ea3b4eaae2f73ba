add_library(fault_injector MODULE fault_injector.cpp)
target_link_libraries(fault_injector PRIVATE ${CMAKE_DL_LIBS})
