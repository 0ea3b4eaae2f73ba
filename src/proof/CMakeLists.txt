sobremesa_library(proof connect4_outcome)
sobremesa_embed(proof connect4_costs costs.bin)
