#!/usr/bin/env bash
# Builds with clang and its sanitizers, with warnings as errors, and runs the tests. See docs/testing.md.
#
#   address   the unit tests and the fuzzer's seeds, under ASan and UBSan
#   thread    the tests that use threads, and the real server, under TSan
#   fuzzer    only builds build/address/fuzzer
#
# With no argument it does `address` and `thread`.
set -euo pipefail
cd "$(dirname "$0")/.."
jobs=${JOBS:-$(nproc)}

# Configures build/$1 with the compiler flags $2 and any further CMake options. Each folder is compiled as one unit.
configure() {
    cmake -S . -B "build/$1" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=Sanitize \
        -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -fno-omit-frame-pointer $2" -DSOBREMESA_WERROR=ON \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 "${@:3}" >/dev/null
}

# Runs, in build/$1, the tests that the further options of ctest choose.
run_tests() { ctest --test-dir "build/$1" -j "$jobs" --output-on-failure --no-tests=error "${@:2}"; }

# Builds the targets that follow $1 in build/$1.
build() { cmake --build "build/$1" -j "$jobs" --target "${@:2}"; }

# Builds the fuzzer.
fuzzer() {
    configure address "-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS" -DSOBREMESA_FUZZ=ON
    build address fuzzer
}

# Runs the fuzzer's seeds and the unit tests.
address() {
    fuzzer
    for seeds in tests/fuzz/seeds/*; do
        FUZZ_TARGET=${seeds##*/} XDG_CACHE_HOME=$PWD/build/address/test-cache build/address/fuzzer "$seeds"/*
    done
    build address unit_tests
    run_tests address -L '^unit$'
}

# Runs the tests that start threads, and the real server at its tables.
thread() {
    configure thread -fsanitize=thread
    build thread sobremesa {base,storage,server}_tests {connect4_solver,connect4_engine,generala_solver}_test
    TSAN_OPTIONS=halt_on_error=1 run_tests thread -R 'Thread|Level5|Deadline|WorkQueue|TheLock|Web.(tables|searches)'
}

steps=("$@")
[ $# -gt 0 ] || steps=(address thread)
for step in "${steps[@]}"; do
    case $step in
    address) address ;;
    thread) thread ;;
    fuzzer) fuzzer ;;
    *) echo "usage: $0 [address|thread|fuzzer]..." >&2 && exit 2 ;;
    esac
done
