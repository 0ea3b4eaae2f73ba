sobremesa_test(service_tests service)
