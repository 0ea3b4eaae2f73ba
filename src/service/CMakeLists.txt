sobremesa_library(service views archive)
file(GLOB table_sources CONFIGURE_DEPENDS classroom/*.cpp home/*.cpp shared/*.cpp)
target_sources(service PRIVATE ${table_sources})
