#!/usr/bin/env bash
# Builds the static site, build/site, and the same as one file, build/sobremesa.html. See docs/site.md.
#
#   site.sh       builds both
#   site.sh relay installs build/ntfy, the relay that the tests and the benchmark start
#   site.sh test  builds them, and tests them in three browsers
#
# $SITE_ADDRESS is where the site will be published. The links that the one file gives lead there.
# $RELAY is the ntfy server for live play: the public one if it is not set, and none if it is empty.
set -euo pipefail
cd "$(dirname "$0")/.."
[[ $* =~ ^(test|relay)?$ ]] || { echo "usage: $0 [test|relay]" >&2 && exit 2; }
jobs=${JOBS:-$(nproc)}
work=build/wasm

# Debian 12's Emscripten is too old, and its Highway miscomputes in WebAssembly. Of the libraries, only headers are used.
conda_packages=(emscripten=4.0.9 libhwy=1.4.0 fmt=11.2.0 nlohmann_json=3.12.0)
tools=${SOBREMESA_SITE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sobremesa/site-tools}

# Installs packages of conda-forge in the folder $1, unless they are there.
install_tools() {
    local installer tools=$1 conda_packages=("${@:2}")
    [ "$(cat "$tools/packages" 2>/dev/null)" != "${conda_packages[*]}" ] || return 0
    if ! installer=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "The site is compiled with conda-forge's Emscripten. Put micromamba, mamba or conda on the PATH, and" >&2
        echo "run this again. micromamba is one file: see \"Micromamba Installation\" in Mamba's documentation." >&2
        exit 1
    fi
    echo "Installing ${conda_packages[*]} in $tools" >&2
    "$installer" "$([ -d "$tools/conda-meta" ] && echo install || echo create)" --quiet --yes --prefix "$tools" \
        --override-channels --channel conda-forge "${conda_packages[@]}" >&2
    echo "${conda_packages[*]}" >"$tools/packages"
}

# Prints our licence, and those of all that is compiled into the site.
licenses() {
    local entry emscripten=("$tools"/lib/emscripten-*)
    cat LICENSE
    for entry in "Emscripten:${emscripten[0]}/LICENSE" "musl:${emscripten[0]}/system/lib/libc/musl/COPYRIGHT" \
        "libc++:${emscripten[0]}/system/lib/libcxx/LICENSE.TXT" \
        "zlib and its minizip:$work/sources/zlib/LICENSE" utf8proc:$work/sources/utf8proc/LICENSE.md \
        Zstandard:$work/sources/libzstd/LICENSE "QR Code generator:/usr/share/doc/libqrcodegencpp-dev/copyright" \
        Preact:build/sources/node_modules/preact/LICENSE "Preact Signals:build/sources/node_modules/@preact/signals/LICENSE" \
        Highway:/usr/share/doc/libhwy-dev/copyright fmt:/usr/share/doc/libfmt-dev/copyright \
        nlohmann/json:/usr/share/doc/nlohmann-json3-dev/copyright; do
        printf '\n\n======== %s ========\n\n' "${entry%%:*}"
        cat "${entry#*:}"
    done
}

# Compiles the service, solves the default Generala, and packs them with the page.
build() (
    scripts/packages.sh build librsvg2-bin:rsvg-convert zstd:zstd
    install_tools "$tools" "${conda_packages[@]}"
    for library in zlib utf8proc libzstd qr-code-generator; do scripts/debian-source.sh $library $work/sources/$library; done
    export PATH=$tools/bin:$PATH EMCC_CORES=$jobs
    emcmake cmake -S packaging/site -B $work -G Ninja --log-level=WARNING -DSOBREMESA_WERROR="${WERROR:-OFF}" \
        -DSOBREMESA_HEADERS="$tools/include" >/dev/null 2>$work/configure.log || { cat $work/configure.log >&2 && exit 1; }
    cmake --build $work -j "$jobs"
    cmake -P cmake/PageLibraries.cmake
    node packaging/site/pack.js $work build "${SITE_ADDRESS:-}" "${RELAY-https://ntfy.sh}"
    licenses >build/site/LICENSES.txt
)

# Installs ntfy, as build/ntfy.
install_relay() {
    install_tools "$tools-relay" ntfy=2.21.0
    mkdir -p build
    ln -sf "$tools-relay/bin/ntfy" build/ntfy
}

# Runs the site's own tests, and the page's scenarios against it. Some compare it with the native program.
run_tests() {
    local scenarios needs=(webkit2gtk-driver:WebKitWebDriver xvfb:Xvfb)
    # Any copy of Firefox will do. Debian's package is firefox-esr, and Ubuntu's is firefox, a snap.
    command -v firefox-esr firefox >/dev/null || needs+=('firefox-esr|firefox:firefox')
    scripts/packages.sh test "${needs[@]}"
    install_relay
    [ -n "${SOBREMESA_PROGRAM:-}" ] || make program
    mapfile -t scenarios < <(grep -l support/host.js tests/web/*.test.js)
    SOBREMESA_SITE=build/site node --test --test-concurrency="$jobs" tests/site/*.test.js "${scenarios[@]}"
}

case "${1:-}" in
relay) install_relay ;;
test) build; run_tests ;;
*) build ;;
esac
