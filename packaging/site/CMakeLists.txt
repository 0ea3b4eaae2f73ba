# The service and all below it, for a browser's worker. scripts/site.sh configures this with Emscripten.
cmake_minimum_required(VERSION 3.24)
project(sobremesa_site LANGUAGES C CXX)
cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../)
string(REGEX REPLACE "/$" "" PROJECT_SOURCE_DIR ${PROJECT_SOURCE_DIR})
set(src ${PROJECT_SOURCE_DIR}/src)

# The libraries, under the names that the layers know. These are compiled from the system's source packages.
set(sources ${PROJECT_BINARY_DIR}/sources)
set(CMAKE_C_FLAGS "-O2 -w")
set(zlib_sources adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
list(TRANSFORM zlib_sources PREPEND ${sources}/zlib/)
add_library(zlib STATIC ${zlib_sources})
target_include_directories(zlib SYSTEM PUBLIC ${sources}/zlib)
add_library(ZLIB::ZLIB ALIAS zlib)
add_library(utf8proc STATIC ${sources}/utf8proc/utf8proc.c)
target_include_directories(utf8proc SYSTEM PUBLIC ${sources}/utf8proc)
add_library(PkgConfig::utf8proc ALIAS utf8proc)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(folder IN ITEMS fmt hwy nlohmann)
    file(CREATE_LINK ${SOBREMESA_HEADERS}/${folder} ${PROJECT_BINARY_DIR}/include/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)
foreach(library IN ITEMS fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
    add_library(${library} INTERFACE IMPORTED)
endforeach()

include(${PROJECT_SOURCE_DIR}/cmake/Toolchain.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Targets.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Minizip.cmake)
sobremesa_minizip(${sources}/zlib)
add_compile_definitions(FMT_HEADER_ONLY FMT_USE_LOCALE=0 HWY_COMPILE_ONLY_STATIC)
# Exceptions go through JavaScript. With WebAssembly's own, WebKit 2.50 runs the wrong handler, and so may Safari.
add_compile_options(-fexceptions -fexperimental-library)
# Above -O1 the link needs a newer Binaryen than the one that comes with this Emscripten.
add_link_options(-O1 -fexceptions -sSTACK_SIZE=4MB -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0
                 -sASSERTIONS=0 -sAUTO_JS_LIBRARIES=0 -sAUTO_NATIVE_LIBRARIES=0 -Wl,--compress-relocations,--strip-all,--lto-O2)

# What does not search is made small, since all of it comes before the first move.
set(for_size -Oz -flto)

file(CREATE_LINK ${sources}/qr-code-generator/cpp ${PROJECT_BINARY_DIR}/include/qrcodegen SYMBOLIC)
add_library(qrcodegen STATIC ${sources}/qr-code-generator/cpp/qrcodegen.cpp)
target_include_directories(qrcodegen PRIVATE no_streams)
target_compile_options(qrcodegen PRIVATE -w ${for_size})
add_library(PkgConfig::qrcodegen ALIAS qrcodegen)

set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
list(TRANSFORM SOBREMESA_GAMES REPLACE ".+" "${src}/\\0/*" OUTPUT_VARIABLE game_folders)
file(GLOB game_layers CONFIGURE_DEPENDS RELATIVE ${src} ${game_folders})
list(REMOVE_ITEM game_layers connect4/outcome)  # Only proofs use it.
foreach(layer IN LISTS game_layers)
    add_subdirectory(${src}/${layer} ${layer})
endforeach()
foreach(layer IN ITEMS base storage storage/archive sessions views service worker)
    add_subdirectory(${src}/${layer} ${layer})
    cmake_path(GET layer FILENAME layer)
    target_compile_options(${layer} PRIVATE ${for_size})
endforeach()

foreach(layer IN ITEMS connect4_positions connect4_course generala_review generala_course)
    target_compile_options(${layer} PRIVATE ${for_size})
endforeach()

# The book is a file of its own here, which only a search fetches: see worker/browser/connect4/book.cpp.
get_target_property(solver_sources connect4_solver SOURCES)
list(FILTER solver_sources EXCLUDE REGEX /embedded/)
set_target_properties(connect4_solver PROPERTIES SOURCES "${solver_sources}")

# Browsers before Safari 16.4 have no vectors, so the searches are compiled without them, and again with them.
# Conecta 4's solver is faster without: a vector holds only two boards, and cannot count their bits.
foreach(layer IN ITEMS connect4_engine connect4_network generala_solver)
    get_target_property(layer_sources ${layer} SOURCES)
    list(FILTER layer_sources EXCLUDE REGEX /embedded/)
    add_library(${layer}_simd STATIC ${layer_sources})
    target_include_directories(${layer}_simd PRIVATE ${src})
    target_compile_options(${layer}_simd PRIVATE -O3 -msimd128)
    list(APPEND simd_layers ${layer}_simd)
    # Highway includes such a file by its name, so it cannot share a unit with others.
    foreach(source IN LISTS layer_sources)
        file(STRINGS ${source} is_vector_code REGEX foreach_target)
        if(is_vector_code)
            set_source_files_properties(${source} DIRECTORY . TARGET_DIRECTORY ${layer}
                                        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    endforeach()
endforeach()

target_compile_options(connect4_solver PRIVATE -O3)

# They catch nothing, and would pay for a trip through JavaScript at each call that might throw.
foreach(layer IN ITEMS connect4_engine connect4_engine_simd connect4_network connect4_network_simd connect4_solver)
    target_compile_options(${layer} PRIVATE -fignore-exceptions)
endforeach()

# Has Binaryen shrink what the link of `program` has made. Safari 15 has these features, and it adds no vectors.
function(shrink program)
    add_custom_command(TARGET ${program} POST_BUILD
                       COMMAND wasm-opt -Os --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int
                               ${program}.wasm -o ${program}.wasm)
endfunction()

add_library(entry OBJECT ${src}/worker/browser/entry.cpp ${src}/worker/browser/connect4/book.cpp)
target_link_libraries(entry PUBLIC worker)
foreach(program IN ITEMS service-plain service-simd)
    add_executable(${program})
    target_link_options(${program} PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
                        -sMAXIMUM_MEMORY=384MB -sEXPORTED_FUNCTIONS=_malloc,_free
                        -sEXPORTED_RUNTIME_METHODS=FS,ENV,HEAPU8,ccall)
    shrink(${program})
endforeach()
target_link_libraries(service-plain PRIVATE entry)
# The linker takes each function from the first library that has it.
target_link_libraries(service-simd PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,${simd_layers}>" entry)

# Zstandard's decoder, with no script of Emscripten's, for src/site/unpack.js.
file(GLOB zstd_sources ${sources}/libzstd/lib/common/*.c ${sources}/libzstd/lib/decompress/*.c)
add_executable(unpacker ${zstd_sources})
set_target_properties(unpacker PROPERTIES SUFFIX .wasm UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(unpacker PRIVATE -w -Oz)
target_compile_definitions(unpacker PRIVATE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT
                                            ZSTD_NO_INLINE ZSTD_STRIP_ERROR_STRINGS ZSTD_TRACE=0)
set_property(TARGET unpacker PROPERTY LINK_OPTIONS -O1 --no-entry -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc
             -sEXPORTED_FUNCTIONS=_malloc,_ZSTD_getFrameContentSize,_ZSTD_decompress -Wl,--compress-relocations,--strip-all)
shrink(unpacker)

add_executable(solve_default ${src}/worker/browser/generala/solve_default.cpp)
target_link_libraries(solve_default PRIVATE generala_solver_simd generala_solver)
target_link_options(solve_default PRIVATE -sNODERAWFS -sENVIRONMENT=node)
set_target_properties(solve_default PROPERTIES SUFFIX .cjs)
add_custom_command(OUTPUT solved/stamp COMMENT "Solving Generala" DEPENDS generala_solver_simd generala_rules
                   COMMAND ${CMAKE_COMMAND} -E rm -rf solved COMMAND solve_default solved
                   COMMAND ${CMAKE_COMMAND} -E touch solved/stamp)

add_executable(write_answer ${src}/worker/browser/write_answer.cpp)
target_link_libraries(write_answer PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,${simd_layers}>" entry)
target_link_options(write_answer PRIVATE -sNODERAWFS -sENVIRONMENT=node)
set_target_properties(write_answer PROPERTIES SUFFIX .cjs)
add_custom_command(OUTPUT known-answer DEPENDS write_answer COMMAND write_answer known-answer)
add_custom_target(solved ALL DEPENDS solved/stamp known-answer)
