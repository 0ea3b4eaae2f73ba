#!/usr/bin/env bash
# Gathers in build/release what a release hands out, with its licences and checksums. `make release` builds it first.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${BUILD:-build}

version=$("$build/sobremesa" --version | cut -d ' ' -f 2)
if [ "${TAG:-v$version}" != "v$version" ]; then
    echo "The tag is $TAG, and CMakeLists.txt has the version $version." >&2
    exit 1
fi

rm -rf build/release
mkdir build/release
cp build/windows/{sobremesa.exe,sobremesa-setup.exe} "$build"/*.deb build/sobremesa.html build/release
cp build/windows/LICENSES.txt build/release/LICENSES-windows.txt
cp build/site/LICENSES.txt build/release/LICENSES-html.txt
cd build/release
sums=$(sha256sum -- *)
echo "$sums" | tee SHA256SUMS
