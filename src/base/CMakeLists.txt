# Nothing that a public header declares reaches utf8proc, so the installed library does without it.
sobremesa_library(base fmt::fmt Threads::Threads ZLIB::ZLIB $<BUILD_INTERFACE:PkgConfig::utf8proc>)
