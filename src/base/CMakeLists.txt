sobremesa_library(base fmt::fmt Threads::Threads ZLIB::ZLIB PkgConfig::utf8proc)
