sobremesa_library(service views)
# The JSON library takes longer to compile than this code does, so it is read once.
set_target_properties(service PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(service PRIVATE $<$<CONFIG:Release>:-O1>)
