sobremesa_test(storage_tests storage)
