#!/usr/bin/env bash
# Copies a finished build to $DESTDIR$PREFIX, or removes it from there: install.sh install BUILD | uninstall
# The list of the files stays beside them, so any checkout can remove them, with no build.
set -euo pipefail
umask 022

: "${PREFIX:?must name the folder to install in}"
prefix=$(realpath -ms "${PREFIX/#\~/$HOME}")
destdir=${DESTDIR:+$(realpath -ms "${DESTDIR/#\~/$HOME}")}
list=$destdir$prefix/share/sobremesa/installed-files

# Runs a command, through sudo if this user cannot write in the prefix.
as_owner() {
    local folder=$destdir$prefix
    until [ -e "$folder" ]; do folder=$(dirname "$folder"); done
    if [ -w "$folder" ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "Only root can write in $folder, and there is no sudo. Run this as root, or with PREFIX=~/.local" >&2
        exit 1
    fi
}

# Installs the build in $1. The list keeps what an earlier version left, for `uninstall` to remove too.
install_build() {
    local manifest=$1/install_manifest.txt files
    as_owner env DESTDIR="$destdir" cmake --install "$1" --prefix "$prefix" --strip >/dev/null
    files=$(cat "$list" 2>/dev/null || true; cat "$manifest")
    rm -f "$manifest" # It may be root's, and would then stop a later installation by this user.
    sort -u <<<"$files" | as_owner install -D -m 644 /dev/stdin "$list"
    echo "Installed in $destdir$prefix"
}

# Removes the listed files, and then those of our own folders that are left empty.
uninstall() {
    local files file folder
    [ -f "$list" ] || { echo "\`make install\` has put nothing in $destdir$prefix" >&2 && exit 1; }
    mapfile -t files <"$list"
    for file in "${files[@]/#/$destdir}" "$list"; do
        as_owner rm -f "$file"
        folder=${file%/*}
        while [[ ${folder#"$destdir$prefix"} == *sobremesa* && -d $folder && -z $(ls -A "$folder") ]]; do
            as_owner rmdir "$folder"
            folder=${folder%/*}
        done
    done
    echo "Removed from $destdir$prefix. The players' games are untouched."
}

case "${1:-}" in
install) install_build "$2" ;;
uninstall) uninstall ;;
*) echo "usage: PREFIX=FOLDER $0 install BUILD | uninstall" >&2 && exit 2 ;;
esac
