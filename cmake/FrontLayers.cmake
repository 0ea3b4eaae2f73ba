# The layers above the games spend most of their build in library headers, and little of their running time anywhere.
# So each is compiled as one unit, and only as well as it needs: not at all under the sanitizers, which is much quicker.
set(transports service console server sobremesa)
set_target_properties(storage sessions views ${transports} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
foreach(layer IN LISTS transports)
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
foreach(layer IN ITEMS storage sessions views ${transports})
    target_compile_options(${layer} PRIVATE $<$<CONFIG:Sanitize>:-O0>)
endforeach()
