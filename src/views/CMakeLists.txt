sobremesa_library(views sessions)
sobremesa_embed(views spanish_catalogue es.json)
sobremesa_embed(views english_catalogue en.json)
