#!/usr/bin/env bash
# Builds the program and the unit tests in build/libcxx with clang and libc++, as macOS would, and runs those tests.
set -euo pipefail
cd "$(dirname "$0")/.."
jobs=${JOBS:-$(nproc)}

scripts/packages.sh build clang-19:clang++-19 libc++-19-dev:clang++-19 libc++abi-19-dev:clang++-19 \
    libgmock-dev:gmock/gmock.h
cmake -S . -B build/libcxx -G Ninja --log-level=WARNING -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 \
    -DCMAKE_CXX_FLAGS='-stdlib=libc++ -fexperimental-library' -DSOBREMESA_FROM_SOURCE=ON -DSOBREMESA_WERROR=ON \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 >/dev/null
cmake --build build/libcxx -j "$jobs" --target sobremesa unit_tests
ctest --test-dir build/libcxx -j "$jobs" --output-on-failure --no-tests=error -L '^unit$'
