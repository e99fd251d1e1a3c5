# Bash completion for bayou. `bayou --complete` prints the words, from the program's option tables.
# shellcheck shell=bash

_bayou() {
    local program=${1/#\~\//$HOME/} word=$2 previous=$3 command=${COMP_WORDS[1]} prefix='' query choice
    if [[ $word == --*=* ]]; then # COMP_WORDBREAKS lacks "="
        previous=${word%%=*} prefix=${word%%=*}= word=${word#*=}
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $word == = ]]; then
        word=''
    fi

    COMPREPLY=()
    if [[ $word == -* ]]; then
        query=("$command")
    elif [[ $previous == --* ]]; then
        query=("$command" "${previous#--}")
    elif ((COMP_CWORD == 1)); then
        query=()
    else
        return 0
    fi

    while IFS= read -r choice; do
        if [[ -z $choice ]]; then
            compopt -o filenames 2>/dev/null || true
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -P "$prefix" -f -- "$word")
        elif [[ $choice == "$word"* ]]; then
            COMPREPLY+=("$prefix$choice")
        fi
    done < <("$program" --complete "${query[@]}" 2>/dev/null)
}

complete -o default -F _bayou bayou
