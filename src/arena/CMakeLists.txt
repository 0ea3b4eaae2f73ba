sobremesa_library(arena views)
sobremesa_embed_folder(arena match_page_files page *)
set_target_properties(arena PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
