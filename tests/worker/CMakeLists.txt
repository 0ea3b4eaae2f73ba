sobremesa_test(worker_tests worker)
