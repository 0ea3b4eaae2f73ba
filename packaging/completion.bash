# Bash completion for sobremesa. It learns the commands and options from --help, so they are listed in one place.
# shellcheck shell=bash

# Fills the caller's `commands`, `options` (each with the placeholder of its value, if any) and `operand` from the
# help of the command line given.
_sobremesa_read_help() {
    local line option='^ +(-h, *)?(--[a-z-]+)( ([^ ]+))?(  |$)' command='^  ([a-z0-9]+)(, ([a-z0-9]+))?(  |$)'
    commands=() options=() operand=
    while IFS= read -r line; do
        if [[ $line =~ $option ]]; then
            options[${BASH_REMATCH[2]}]=${BASH_REMATCH[4]}
        elif [[ $line =~ $command ]]; then
            commands+=("${BASH_REMATCH[1]}" ${BASH_REMATCH[3]:+"${BASH_REMATCH[3]}"})
        elif [[ $line =~ ^\ \ ([A-Z]+)\  ]]; then
            operand=${BASH_REMATCH[1]}
        fi
    done < <("$@" --lang en --help 2>/dev/null)
}

# Offers those of the other arguments that start with $1.
_sobremesa_offer() {
    local word
    for word in "${@:2}"; do
        [[ $word == "$1"* ]] && COMPREPLY+=("$word")
    done
}

# Offers the values that start with $1, for the placeholder $2.
_sobremesa_offer_values() {
    local choices
    case $2 in
    DIR) compopt -o dirnames 2>/dev/null ;;
    FILE) compopt -o default 2>/dev/null ;;
    R) choices=(0 400 800 1200 1600 2000) ;;
    CxR) choices=(7x6 8x7 9x7 10x10) ;;
    *'|'*) IFS='|' read -ra choices <<<"$2" ;;
    [0-9]..[0-9]) mapfile -t choices < <(seq "${2%..*}" "${2#*..}") ;;
    esac
    _sobremesa_offer "$1" "${choices[@]}"
}

# Follows the words typed so far down to their command, and completes the last.
_sobremesa() {
    local -A options
    local commands operand word awaited='' typed=${2-} path=("${1/#\~/$HOME}")
    _sobremesa_read_help "${path[@]}"
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == = ]]; then
            continue # Bash makes three words of --lang=en.
        elif [[ $awaited ]]; then
            awaited=
        elif [[ $word == --* ]]; then
            awaited=${options[$word]-}
        elif [[ " ${commands[*]} " == *" $word "* ]]; then
            path+=("$word")
            _sobremesa_read_help "${path[@]}"
        else
            operand=
        fi
    done

    COMPREPLY=()
    if [[ $awaited ]]; then
        _sobremesa_offer_values "$typed" "$awaited"
    elif [[ $typed != -* && $operand ]]; then
        _sobremesa_offer_values "$typed" "$operand"
    elif [[ $typed != -* && ${#commands[@]} -gt 0 ]]; then
        _sobremesa_offer "$typed" "${commands[@]}"
    else
        _sobremesa_offer "$typed" "${!options[@]}"
    fi
    return 0
}

complete -F _sobremesa sobremesa
