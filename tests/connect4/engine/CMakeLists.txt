sobremesa_test(connect4_engine_test connect4_engine)
target_sources(connect4_engine_test PRIVATE ../solver/plain_search.cpp)
