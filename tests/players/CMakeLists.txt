sobremesa_test(players_tests players)
