sobremesa_library(sessions storage)
sobremesa_use_games(sessions review)
file(GLOB classroom_sources CONFIGURE_DEPENDS classroom/*.cpp)
target_sources(sessions PRIVATE ${classroom_sources})
