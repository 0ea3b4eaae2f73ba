sobremesa_library(server service web PkgConfig::qrcodegen)
target_link_libraries(server PRIVATE Boost::headers)
# The JSON library takes longer to compile than this code does, so it is read once. Boost keeps a unit to itself.
set_target_properties(server PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(listener.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(server PRIVATE $<$<NOT:$<CONFIG:Quick>>:-O1>)
