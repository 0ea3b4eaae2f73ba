sobremesa_library(views sessions)
sobremesa_use_games(views positions)
if(EMSCRIPTEN)
    set(not_embedded arena.json commands.json proofs.json) # The site has no command line, matches or prover.
endif()
sobremesa_embed_folder(views spanish_words words/es *.json)
sobremesa_embed_folder(views english_words words/en *.json)
