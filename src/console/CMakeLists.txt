sobremesa_library(console views PkgConfig::edit)
