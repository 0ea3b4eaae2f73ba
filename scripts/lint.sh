#!/usr/bin/env bash
# Checks layout (clang-format) and style (clang-tidy) in the folders given, or in the whole project,
# and then every shell script (ShellCheck) and, if actionlint is installed, the workflow.
# clang-tidy spends most of its time in library headers, so it reads each folder's sources as one unit.
set -euo pipefail
cd "$(dirname "$0")/.."

folders=("$@")
[ $# -gt 0 ] || folders=(src tests tools bench examples)

git ls-files -z --cached --others --exclude-standard -- "${folders[@]}" | grep -zE '\.(cpp|hpp)$' |
    xargs -0 clang-format-19 --dry-run --Werror
git ls-files -z --cached --others --exclude-standard '*.sh' '*.bash' .ci/run | xargs -0 shellcheck --external-sources
if command -v actionlint >/dev/null; then actionlint; fi

cmake -S . -B build/lint -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 --log-level=WARNING >/dev/null
cmake --build build/lint --target public_headers >/dev/null
selected=$(IFS='|' && echo "${folders[*]}")
sed -nE 's/^ *"file": "(.*)",?$/\1/p' build/lint/compile_commands.json | grep -E "/($selected)/" | grep -v /embedded/ |
    xargs -d '\n' -n 1 -P "${JOBS:-$(nproc)}" clang-tidy-19 -p build/lint --quiet \
        --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics
