#!/usr/bin/env bash
# Makes sure that the packages for a job are installed. Every job but `only` needs those of `build`.
# On Debian and Ubuntu it installs those that are missing. Elsewhere it names them.
#
#   packages.sh JOB [ENTRY]...
#
# An entry is a Debian package and, after a colon, the command or the header that shows it on any system. Of several
# packages parted by `|`, the first that can be installed will do. `PACKAGE>=VERSION` rules out an older one.
set -euo pipefail

needs=(g++:c++ cmake:cmake ninja-build:ninja pkgconf:pkg-config zlib1g-dev:zlib.h libfmt-dev:fmt/format.h
    libcli11-dev:CLI/CLI.hpp nlohmann-json3-dev:nlohmann/json.hpp 'libhwy-dev>=1.0:hwy/highway.h'
    libutf8proc-dev:utf8proc.h libedit-dev:histedit.h libqrcodegencpp-dev:qrcodegen/qrcodegen.hpp esbuild:esbuild
    'libboost-dev>=1.81|libboost1.81-dev|libboost-dev>=1.74:boost/beast/version.hpp')
# With apt, minizip can come from zlib's source: see cmake/Minizip.cmake. Preact comes by HTTPS: see PageLibraries.cmake.
if command -v apt-get >/dev/null; then needs+=(ca-certificates:openssl); else needs+=(libminizip-dev:minizip/unzip.h); fi
case "${1:-}" in
check) needs+=(clang-19:clang++-19 lld-19:ld.lld-19) ;&
lint) needs+=(git:git clang-format-19:clang-format-19 clang-tidy-19:clang-tidy-19 shellcheck:shellcheck) ;;&
sanitize) needs+=(clang-19:clang++-19 libclang-rt-19-dev:clang++-19 llvm-19:llvm-symbolizer-19) ;;&
test | check | lint | sanitize)
    needs+=(libgtest-dev:gtest/gtest.h libgmock-dev:gmock/gmock.h ccache:ccache iproute2:ip curl:curl)
    needs+=('bubblewrap>=0.8:bwrap' python3:python3) # A match confines programs, and its tests have some in each language.
    # These are often installed by other means, and any copy will do.
    command -v node >/dev/null || needs+=('nodejs>=18:node')
    command -v javac >/dev/null || needs+=(default-jdk-headless:javac)
    command -v npm >/dev/null || needs+=(npm:npm)
    command -v "${CHROMIUM:-chromium}" >/dev/null || needs+=('chromium|chromium-browser:chromium') # Ubuntu's is a snap.
    ;;
test-package)
    needs+=(lintian:lintian man-db:man groff-base:groff desktop-file-utils:desktop-file-validate tmux:tmux curl:curl
        bash-completion:bash)
    ;&
package) needs+=(dpkg-dev:dpkg-shlibdeps file:file) ;;
test-python)
    needs+=(mypy:mypy flake8:flake8 black:black python3-pip:pip3 python3-numpy:f2py)
    ;&
python) needs+=(python3-dev:python3-config pybind11-dev:pybind11/pybind11.h) ;;
mpi) command -v mpicxx >/dev/null || needs+=(libopenmpi-dev:mpicxx openmpi-bin:mpirun) ;; # A cluster has its own.
build) ;;
only) needs=() ;;
*) echo "usage: $0 build|[test-]package|[test-]python|mpi|test|check|lint|sanitize|only [ENTRY]..." >&2 && exit 2 ;;
esac
needs+=("${@:2}")

# Whether this system installs packages with apt.
has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# Prints the version of the package $1 that is installed, if one is.
installed_version() {
    dpkg-query -W -f '${db:Status-Status} ${Version}\n' "$1" 2>/dev/null | sed -n '1s/^installed //p'
}

# Prints the version of the package $1 that apt would install. A name that apt has only heard of has none.
candidate_version() { LC_ALL=C apt-cache policy "^${1//+/[+]}\$" | sed -n 's/^  Candidate: \([0-9].*\)/\1/p'; }

# Prints the first package of the entry $2 for which the function $1 gives a version that will do.
choose() {
    local choices choice version oldest
    IFS='|' read -ra choices <<<"${2%%:*}"
    for choice in "${choices[@]}"; do
        version=$("$1" "${choice%>=*}")
        oldest=$([[ $choice == *'>='* ]] && echo "${choice#*>=}" || echo 0~)
        if [ -n "$version" ] && dpkg --compare-versions "$version" ge "$oldest"; then
            echo "${choice%>=*}"
            return
        fi
    done
    return 1
}

# Whether the entry $1 is installed.
is_installed() {
    local sign=${1#*:}
    if has_apt; then
        choose installed_version "$1" >/dev/null
    elif [[ $sign == *.h* ]]; then
        echo "#include <$sign>" | c++ -std=c++20 -x c++ -E - >/dev/null 2>&1
    else
        command -v "$sign" >/dev/null
    fi
}

# Names the entries given, which have to come from somewhere else, and stops.
give_up() {
    echo "Sobremesa needs these, and cannot install them on this system:" >&2
    for entry in "$@"; do echo "  ${entry#*:} (in Debian: ${entry%%:*})" >&2; done
    echo "docs/install.md has the systems that have them, and ways to play that need no build." >&2
    exit 1
}

missing=()
for entry in "${needs[@]}"; do
    is_installed "$entry" || missing+=("$entry")
done
[ ${#missing[@]} -gt 0 ] || exit 0
has_apt || give_up "${missing[@]}"

as_root=(env DEBIAN_FRONTEND=noninteractive)
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "Some packages are missing, and there is no sudo. As root, run: $(realpath "$0") ${*@Q}" >&2
        exit 1
    fi
    as_root=(sudo "${as_root[@]}")
fi
echo "Some packages are missing. Asking apt for them." >&2
# One unreachable third-party repository must not stop the installation.
"${as_root[@]}" apt-get update -qq </dev/null || echo "Some package lists could not be updated." >&2

packages=()
unavailable=()
for entry in "${missing[@]}"; do
    if package=$(choose candidate_version "$entry"); then packages+=("$package"); else unavailable+=("$entry"); fi
done
[ ${#unavailable[@]} -eq 0 ] || give_up "${unavailable[@]}"
echo "Installing: ${packages[*]}" >&2
"${as_root[@]}" apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${packages[@]}" </dev/null >&2
