# Programs written against version 0.1's public headers. Never change one to suit the library: mend the library.
sobremesa_test(released_tests connect4_review generala_review)
