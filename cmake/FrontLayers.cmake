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

# The same headers weigh on these. The rest stay apart: whoever links `base` takes only the files that it calls, and
# Highway reads some of the solver's and the network's several times.
set_target_properties(connect4_positions connect4_engine connect4_review generala_rules generala_solver generala_review
                      connect4_course generala_course PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
