# It must not use the library `proof`, whose work it checks.
sobremesa_library(verifier connect4_outcome)
