sobremesa_library(sessions storage)
sobremesa_use_games(sessions review)
sobremesa_use_games(sessions course)
