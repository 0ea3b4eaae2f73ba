sobremesa_test(server_tests server)
