# A real bash finds the completion by itself, and it offers every command and option of --help.
# shellcheck shell=bash
source tests/install/support.sh
unpack sobremesa
PATH=$scratch/usr/bin:$PATH
mkdir -p "$scratch/home/mis partidas"
touch "$scratch/home/mi planilla.csv"

echo "PS1='> '; source /usr/share/bash-completion/bash_completion" >"$scratch/bashrc"
terminal new-session -d -s bash -x 400 -c "$scratch/home" \
    env HOME="$scratch/home" XDG_DATA_DIRS="$scratch/usr/share" INPUTRC=/dev/null bash --rcfile "$scratch/bashrc"
eventually shows bash '>' || fail "Bash did not start"

# Types $1, presses the key $2, and prints the line as that leaves it.
line_after() {
    terminal send-keys -t bash -l "$1"
    terminal send-keys -t bash "$2" '%'
    eventually shows bash '%' || fail "Bash is stuck after '$1'"
    terminal capture-pane -p -t bash | sed -n 's/^> \(.*\)%$/\1/p'
    terminal send-keys -t bash C-u C-l
    eventually is_cleared || fail "Bash did not clear its line"
}

# Whether the last line typed is gone.
is_cleared() { ! shows bash '%'; }

# Expects Tab to turn the line $1 into $2.
expect_tab() { expect_equal "'$1' after a Tab" "$(line_after "$1" Tab)" "$2"; }

# Expects the completions of the line $1, which Alt-* writes out, to be the lines of $2.
expect_choices() {
    local line
    line=$(line_after "$1" 'M-*')
    expect_equal "The list of choices after '$1'" "$(grep -oE '[^ ]+' <<<"${line#"${1% *}"}" | sort)" "$(sort <<<"$2")"
}

expect_tab "sobremesa gen" "sobremesa generala "
expect_tab "sobremesa --lang en connect4 --seed 3 ana" "sobremesa --lang en connect4 --seed 3 analyze "
expect_tab "sobremesa --data-dir web generala ad" "sobremesa --data-dir web generala advise "
expect_tab "sobremesa --lang=en web --no" "sobremesa --lang=en web --no-open "
expect_tab "sobremesa --lang=en" "sobremesa --lang=en "
expect_tab "sobremesa conecta4 solve --size 7" "sobremesa conecta4 solve --size 7x6 "
expect_tab "sobremesa --data-dir mi" 'sobremesa --data-dir mis\ partidas/'
expect_tab 'sobremesa generala sheet mi\ ' 'sobremesa generala sheet mi\ planilla.csv '
expect_tab "sobremesa web --port m" "sobremesa web --port m"
expect_choices "sobremesa --lang " $'en\nes'
expect_choices "sobremesa generala --computer " "$(seq 5)"

while read -ra command; do
    expect_choices "${command[*]} --" "$(listed_under Options "${command[@]}")"
    below=$(listed_under Commands "${command[@]}")
    [ -z "$below" ] || expect_choices "${command[*]} " "$below"
done < <(commands_from sobremesa)
