sobremesa_library(storage base nlohmann_json::nlohmann_json)
sobremesa_use_games(storage rules)
file(GLOB part_sources CONFIGURE_DEPENDS classroom/*.cpp merge/*.cpp shared/*.cpp)
target_sources(storage PRIVATE ${part_sources})
