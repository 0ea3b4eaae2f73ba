#!/bin/sh
# Runs the program for the desktop entry, in the terminal window that the desktop opens: launch PROGRAM [ARGUMENT...]
export SOBREMESA_DATA="${SOBREMESA_DATA:-$HOME/Sobremesa}"

"$@"
status=$?

# An earlier click, or somebody else on this computer, may hold the usual port. Copies can share a data folder.
if [ $status -eq 1 ] && [ "${2:-}" = web ]; then
    [ -t 1 ] && printf '\033[H\033[2J'
    "$@" --port 0
    status=$?
fi

# The window closes when this script ends, so a complaint has to wait to be read.
if [ $status -ne 0 ] && [ -t 0 ]; then
    if [ "${SOBREMESA_LANG:-}" = en ]; then echo "Press Enter to close."; else echo "Pulsa Intro para cerrar."; fi
    read -r _
fi
exit $status
