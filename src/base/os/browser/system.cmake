# A browser's worker. Emscripten gives it POSIX's files, in memory. It has no terminal, network or desktop to ask about,
# and nothing above calls for them, so the linker drops whatever names them.
sobremesa_borrow(posix file folder machine process sharing)
set_source_files_properties(os/browser/pages.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)
