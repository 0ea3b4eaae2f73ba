sobremesa_program(unruly_bot base)
add_executable(starter_bot ${PROJECT_SOURCE_DIR}/examples/bots/bot.cpp)
set_target_properties(starter_bot PROPERTIES UNITY_BUILD OFF)
