sobremesa_library(service views)
