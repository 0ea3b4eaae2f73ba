# What the tests of the installed product share. `make test-package` runs them from the checkout, with BUILD set.
# shellcheck shell=bash
set -Eeuo pipefail

build=$(realpath "${BUILD:-build}")
scratch=$(mktemp -d)
export LC_ALL=C.UTF-8
unset "${!SOBREMESA_@}" DESTDIR

# Ends the test, and says why.
fail() {
    echo "FAILED $0: $*" >&2
    exit 1
}

# Fails unless the text $2 is $3. $1 says what it is.
expect_equal() { [ "$2" = "$3" ] || fail "$1 is"$'\n'"$2"$'\n'"and should be"$'\n'"$3"; }

# Fails unless the text $2 has $3 in it. $1 says what it is.
expect_within() { [[ $2 == *"$3"* ]] || fail "$1 lacks '$3':"$'\n'"$2"; }

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || fail "$*"$'\n'"$output"
}

# Repeats a command until it succeeds, for a minute at most.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        [ $SECONDS -lt $deadline ] || return 1
        sleep 0.05
    done
}

# Unpacks the package named $1 in the scratch folder, so that its files are under $scratch/usr.
unpack() { dpkg-deb --extract "$build/$1"_*.deb "$scratch"; }

# Runs tmux on a server of this test's own.
terminal() { tmux -u -f /dev/null -S "$scratch/tmux" "$@"; }

# Whether the tmux window $1 shows the text $2.
shows() { [[ $(terminal capture-pane -p -J -t "$1") == *"$2"* ]]; }

# Prints what the English --help of the command line given lists under the heading $1, one name on each line.
listed_under() {
    "${@:2}" --lang en --help | sed -n "/^$1:/I,/^\$/p" |
        sed -nE '1d; s/^ +(-h, *)?([a-z0-9-]+(, [a-z0-9]+)?).*/\2/p' | sed 's/, /\n/'
}

# Prints the command line given, and every command below it, one on each line.
commands_from() {
    local command
    [ $# -le 4 ] || fail "The help was misread: '$*' is no command"
    echo "$*"
    for command in $(listed_under Commands "$@"); do commands_from "$@" "$command"; done
}

# Closes the test's terminals, and deletes its files.
clean_up() {
    local status=$?
    [ ! -S "$scratch/tmux" ] || terminal kill-server 2>/dev/null || true
    rm -rf "$scratch"
    [ $status -ne 0 ] || echo "Passed $0"
}
trap clean_up EXIT
trap 'echo "FAILED $0:$LINENO: $BASH_COMMAND" >&2' ERR
