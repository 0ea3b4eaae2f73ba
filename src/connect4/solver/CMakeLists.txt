sobremesa_library(connect4_solver base connect4_rules ${highway})
sobremesa_embed(connect4_solver connect4_book book-7x6.bin)
