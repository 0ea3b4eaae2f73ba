sobremesa_test(arena_tests arena)
add_dependencies(arena_tests unruly_bot starter_bot)
target_compile_definitions(arena_tests PRIVATE
    SOBREMESA_UNRULY_BOT="$<TARGET_FILE:unruly_bot>"
    SOBREMESA_STARTER_BOT="$<TARGET_FILE:starter_bot>")
