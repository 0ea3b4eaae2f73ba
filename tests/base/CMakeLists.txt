sobremesa_test(base_tests base)
