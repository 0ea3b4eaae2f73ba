#!/usr/bin/env bash
# Builds the last release from git's history, in build/released, for the upgrade test and the benchmark to compare with.
#
#   released.sh TARGET...  makes those targets of its Makefile, such as program and site
set -euo pipefail
cd "$(dirname "$0")/.."
released=4d94559
work=build/released-$released

if [ ! -f $work/Makefile ]; then
    mkdir -p $work
    git archive $released | tar -x -C $work
fi
ln -sfn released-$released build/released
# The variables of the make that called this are not the release's.
MAKEFLAGS='' make -C $work JOBS="${JOBS:-$(nproc)}" "$@"
