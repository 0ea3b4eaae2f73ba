#!/usr/bin/env bash
# Unpacks this system's source package of a library, to compile it for another system: debian-source.sh PACKAGE FOLDER
# It does nothing if the folder is there. It needs no root and no deb-src line, as apt gets lists of its own.
set -euo pipefail
[ $# -eq 2 ] || { echo "usage: $0 PACKAGE FOLDER" >&2 && exit 2; }
[ ! -d "$2" ] || exit 0
"$(dirname "$0")/packages.sh" only dpkg-dev:dpkg-source

folder=$(realpath -m "$2")
state=$(dirname "$folder")/.apt
mkdir -p "$state"/{lists/partial,parts}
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
(cd "$download" && "${apt[@]}" source --download-only "$1" >/dev/null && dpkg-source -q -x ./*.dsc unpacked)
mv "$download/unpacked" "$folder"
touch "$state/updated"
