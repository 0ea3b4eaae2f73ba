#!/usr/bin/env bash
# Checks layout (clang-format) and style (clang-tidy), and then every shell script (ShellCheck) and, if actionlint is
# installed, the workflows. clang-tidy spends most of its time in library headers, so it reads each target as one unit.
#
#   lint.sh              the whole project
#   lint.sh FOLDER...    those folders
#   lint.sh --since REV  the targets that have a file changed since REV
set -euo pipefail
cd "$(dirname "$0")/.."

# Prints the folder of the target that each path on standard input belongs to.
target_folders() {
    local path
    while read -r path; do
        until [ -f "$path/CMakeLists.txt" ]; do path=$(dirname "$path"); done
        echo "$path"
    done | sort -u
}

folders=("$@")
[ $# -gt 0 ] || folders=(src tests tools bench examples)
if [ "${1:-}" = --since ]; then
    mapfile -t folders < <({ git diff --name-only --diff-filter=d "$2" && git ls-files --others --exclude-standard; } |
        grep -E '\.(cpp|hpp)$' | target_folders)
fi

git ls-files -z --cached --others --exclude-standard '*.sh' '*.bash' .ci/run | xargs -0 shellcheck --external-sources
if command -v actionlint >/dev/null; then actionlint; fi
[ ${#folders[@]} -gt 0 ] || exit 0
git ls-files -z --cached --others --exclude-standard -- "${folders[@]}" | grep -zE '\.(cpp|hpp)$' |
    xargs -0 clang-format-19 --dry-run --Werror

cmake -S . -B build/lint -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 --log-level=WARNING >/dev/null
cmake --build build/lint --target public_headers >/dev/null
selected=$(IFS='|' && echo "${folders[*]}")
sed -nE 's/^ *"file": "(.*)",?$/\1/p' build/lint/compile_commands.json | grep -E "/($selected)/" | grep -v /embedded/ |
    xargs -r -d '\n' -n 1 -P "${JOBS:-$(nproc)}" clang-tidy-19 -p build/lint --quiet \
        --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics
