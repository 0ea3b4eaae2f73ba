#!/usr/bin/env bash
# Makes sure that the packages for a job are installed. Every job needs those of `build`.
# On Debian and Ubuntu it installs those that are missing. Elsewhere it names them.
set -euo pipefail

# Each entry is a Debian package and, after the colon, the command or the header that shows it on any system.
needs=(g++:c++ cmake:cmake ninja-build:ninja pkgconf:pkg-config zlib1g-dev:zlib.h libfmt-dev:fmt/format.h
    libcli11-dev:CLI/CLI.hpp nlohmann-json3-dev:nlohmann/json.hpp libhwy-dev:hwy/highway.h
    libutf8proc-dev:utf8proc.h libedit-dev:histedit.h libqrcodegencpp-dev:qrcodegen/qrcodegen.hpp)
# Debian 12's default Boost is older than the 1.81 that it also has. Later systems have a newer one.
boost=libboost-dev
if apt-cache show libboost1.81-dev >/dev/null 2>&1 || grep -qs bookworm /etc/os-release; then boost=libboost1.81-dev; fi
needs+=("$boost:boost/beast/version.hpp")
case "${1:-}" in
check) needs+=(clang-19:clang++-19 lld-19:ld.lld-19) ;&
lint) needs+=(git:git clang-format-19:clang-format-19 clang-tidy-19:clang-tidy-19 shellcheck:shellcheck) ;;&
sanitize) needs+=(clang-19:clang++-19 libclang-rt-19-dev:clang++-19 llvm-19:llvm-symbolizer-19) ;;&
test | check | lint | sanitize)
    needs+=(libgtest-dev:gtest/gtest.h libgmock-dev:gmock/gmock.h ccache:ccache)
    # These are often installed by other means, and any copy will do.
    for entry in nodejs:node npm:npm chromium:chromium; do
        command -v "${entry#*:}" >/dev/null || needs+=("$entry")
    done
    ;;
test-package)
    needs+=(lintian:lintian man-db:man groff-base:groff desktop-file-utils:desktop-file-validate tmux:tmux curl:curl
        bash-completion:bash)
    ;&
package) needs+=(dpkg-dev:dpkg-shlibdeps file:file) ;;
build) ;;
*) echo "usage: $0 build|package|test|test-package|check|lint|sanitize" >&2 && exit 2 ;;
esac

# Whether this system installs packages with apt.
has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

# Whether the entry $1 is installed.
is_installed() {
    local sign=${1#*:}
    if has_apt; then
        [ "$(dpkg-query -W -f '${db:Status-Status}\n' "${1%%:*}" 2>/dev/null | sort -u)" = installed ]
    elif [[ $sign == *.h* ]]; then
        echo "#include <$sign>" | c++ -std=c++20 -x c++ -E - >/dev/null 2>&1
    else
        command -v "$sign" >/dev/null
    fi
}

missing=()
for entry in "${needs[@]}"; do
    is_installed "$entry" || missing+=("$entry")
done
[ ${#missing[@]} -gt 0 ] || exit 0
packages=("${missing[@]%%:*}")

if ! has_apt; then
    echo "Sobremesa needs these, and cannot install them on this system:" >&2
    for entry in "${missing[@]}"; do echo "  ${entry#*:} (in Debian: ${entry%%:*})" >&2; done
    exit 1
fi

echo "Installing the missing packages: ${packages[*]}" >&2
as_root=(env DEBIAN_FRONTEND=noninteractive)
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo. As root, run: apt-get install ${packages[*]}" >&2
        exit 1
    fi
    as_root=(sudo "${as_root[@]}")
fi
# One unreachable third-party repository must not stop the installation.
"${as_root[@]}" apt-get update -qq </dev/null || echo "Some package lists could not be updated." >&2
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${packages[@]}" </dev/null >&2
