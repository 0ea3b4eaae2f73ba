sobremesa_library(console views)
