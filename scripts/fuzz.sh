#!/usr/bin/env bash
# Fuzzes the targets given, or all of them, for $FUZZ_SECONDS each (600). It stops at the first finding.
# What it learns is kept in build/fuzz/TARGET, so the next run goes on from there. See docs/testing.md.
set -euo pipefail
cd "$(dirname "$0")/.."

targets=("$@")
[ $# -gt 0 ] || mapfile -t targets < <(ls tests/fuzz/seeds)
[ -n "${FUZZER:-}" ] || scripts/sanitize.sh fuzzer

# Each input gets a folder, and syncing one is only quick in memory.
[ ! -w /dev/shm ] || export TMPDIR=/dev/shm
TMPDIR=$(mktemp -d)
trap 'rm -rf "$TMPDIR"' EXIT
export TMPDIR UBSAN_OPTIONS=print_stacktrace=1

for target in "${targets[@]}"; do
    [ -d "tests/fuzz/seeds/$target" ] || { echo "$0: there is no folder tests/fuzz/seeds/$target" >&2 && exit 2; }
    mkdir -p "build/fuzz/$target"
    find tests/fuzz/dictionaries \( -name common.dict -o -name "$target.dict" \) -exec cat {} + >"$TMPDIR/words"
    echo "Fuzzing $target" >&2
    FUZZ_TARGET=$target "${FUZZER:-build/address/fuzzer}" "build/fuzz/$target" "tests/fuzz/seeds/$target" \
        -dict="$TMPDIR/words" -artifact_prefix="build/fuzz/$target-" -max_total_time="${FUZZ_SECONDS:-600}" \
        -max_len=2048 -timeout=30 -entropic_scale_per_exec_time=1 -print_funcs=0 -print_final_stats=1 </dev/null
done
