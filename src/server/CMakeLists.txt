sobremesa_library(server service web)
target_link_libraries(server PRIVATE Boost::headers)
# Boost keeps a unit to itself.
set_source_files_properties(listener.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
