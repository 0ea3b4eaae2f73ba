sobremesa_library(views sessions PkgConfig::qrcodegen)
# Apart, so that whoever draws no code, as the Python module, does without the library.
set_source_files_properties(qr_code.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sobremesa_use_games(views positions)
if(EMSCRIPTEN)
    set(not_embedded arena.json commands.json proofs.json) # The site has no command line, matches or prover.
endif()
sobremesa_embed_folder(views spanish_words words/es *.json)
sobremesa_embed_folder(views english_words words/en *.json)
file(GLOB classroom_sources CONFIGURE_DEPENDS classroom/*.cpp)
target_sources(views PRIVATE ${classroom_sources})
