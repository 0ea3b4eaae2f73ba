sobremesa_library(service views archive)
file(GLOB table_sources CONFIGURE_DEPENDS home/*.cpp shared/*.cpp)
target_sources(service PRIVATE ${table_sources})
