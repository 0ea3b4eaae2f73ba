sobremesa_test(connect4_review_test connect4_review)
target_sources(connect4_review_test PRIVATE ../solver/plain_search.cpp)
