sobremesa_library(web)
sobremesa_embed_folder(web page_files . *.html *.css *.js *.svg)
