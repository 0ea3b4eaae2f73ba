sobremesa_test(views_tests views)
