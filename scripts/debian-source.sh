#!/usr/bin/env bash
# Unpacks a library from this system's source package, as its authors released it: debian-source.sh PACKAGE FOLDER
# It does nothing if the folder is there. It needs no root and no deb-src line, as apt gets lists of its own.
set -euo pipefail
[ $# -eq 2 ] || { echo "usage: $0 PACKAGE FOLDER" >&2 && exit 2; }
[ ! -d "$2" ] || exit 0
"$(dirname "$0")/packages.sh" only xz-utils:xz bzip2:bzip2

folder=$(realpath -m "$2")
state=$(dirname "$folder")/.apt
mkdir -p "$state"/{lists/partial,parts}
# Two builds may be configured at once.
exec {lock}>"$state/turn"
flock "$lock"
[ ! -d "$folder" ] || exit 0
apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/parts"
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)")
if [ ! -f "$state/updated" ]; then
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [ -f "$list" ] || continue
        sed -E '/^deb-src/d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$state/parts/${list##*/}"
    done
    "${apt[@]}" update >&2 || echo "Some lists of sources could not be fetched." >&2
fi

download=$(mktemp -d "$state/download.XXXXXX")
trap 'rm -rf "$download"' EXIT
fetch() (cd "$download" && "${apt[@]}" source --download-only --tar-only "$1" >/dev/null)
# A mirror may list the source of an update that it lacks. The release's own is always there.
fetch "$1" || fetch "$1/$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)"
mkdir "$download/unpacked"
archives=("$download"/*.orig.tar.*) # A signature may follow.
tar -xf "${archives[0]}" -C "$download/unpacked" --strip-components=1 --no-same-owner
mv "$download/unpacked" "$folder"
touch "$state/updated"
