# `make install` and `make uninstall` keep to PREFIX and DESTDIR, and the installed desktop entry opens the page.
# shellcheck shell=bash
source tests/install/support.sh

# Runs what a target of the Makefile runs after building, with the variables given.
run_target() { quietly make --assume-old=installable BUILD="$build" "$@"; }

run_target install DESTDIR="$scratch/stage" PREFIX=/opt/juegos
expect_equal "What is staged" "$(cd "$scratch/stage" && echo */* opt/juegos/include/*)" "opt/juegos opt/juegos/include/sobremesa"
expect_equal "The list of files that name the stage" "$(grep -rlF "$scratch" "$scratch/stage" || true)" ""
notes=$scratch/stage/opt/juegos/share/doc/sobremesa/notes.txt
touch "$notes"
run_target uninstall DESTDIR="$scratch/stage" PREFIX=/opt/juegos
expect_equal "What is left" "$(find "$scratch/stage" -type f -o -type d -empty -path '*/juegos/*sobremesa*')" "$notes"

prefix="$scratch/mis programas"
run_target install PREFIX="$prefix"
entry=$prefix/share/applications/sobremesa.desktop
expect_equal "The entry's list of faults" "$(desktop-file-validate "$entry" 2>&1)" ""
[ -f "$prefix/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg" ] || fail "The icon is missing"

# This browser only notes what it is asked to open.
mkdir "$scratch/bin" "$scratch/home"
printf '#!/bin/sh\necho "$@" >>%s/opened\n' "$scratch" >"$scratch/bin/xdg-open"
chmod +x "$scratch/bin/xdg-open"
touch "$scratch/opened"

# Runs the entry's Exec line number $2 in a terminal window named $1, as a desktop would, with the variables that follow.
click() {
    local line
    line=$(sed -n 's/^Exec=//p' "$entry" | sed -n "$2p")
    terminal new-session -d -s "$1" -x 200 env HOME="$scratch/home" PATH="$scratch/bin:$PATH" "${@:3}" sh -c "exec $line"
}

# Whether the browser has been opened $1 times.
has_opened() { [ "$(wc -l <"$scratch/opened")" -eq "$1" ]; }

# Whether the file number $1 that the browser opened leads to a page.
serves() {
    curl -fs --noproxy '*' -o /dev/null "$(sed -n 's/.*url=\([^"]*\).*/\1/p' "$(sed -n "$1p" "$scratch/opened")")"
}

# Whether it no longer does.
is_closed() { ! serves "$1"; }

click first 1
eventually has_opened 1 || fail "A click did not open the browser"
shows first "$scratch/home/Sobremesa" || fail "The data folder is not ~/Sobremesa"
click second 1 SOBREMESA_DATA="$scratch/other"
eventually has_opened 2 || fail "A second click did not open the browser"
shows second "$scratch/other" || fail "The data folder is not SOBREMESA_DATA"
serves 1 || fail "The first window serves no page"
terminal kill-session -t first
eventually is_closed 1 || fail "Closing the window did not stop its server"
serves 2 || fail "The second window serves no page"

click menu 3
eventually shows menu "¿A qué jugamos?" || fail "The terminal's action did not open the menu"
click broken 1 SOBREMESA_LANG=klingon
eventually shows broken "Pulsa Intro" || fail "A complaint did not stay on show"
shows broken klingon || fail "The complaint does not name its cause"
