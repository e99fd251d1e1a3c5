#!/usr/bin/env bash
# Checks the include rules of docs/architecture.md. Usage: check_layers.bash [SOURCE_DIRECTORY]
set -euo pipefail
shopt -s extglob
cd "${1:-$(dirname "$0")/../../src}"

# A directory may include itself and the directories after it.
LAYERS=(cli server terminal app scenes ui render storage grader formats sim planning map search os base)

# These layers receive the time as a parameter.
CLOCK_FREE_LAYERS='@(sim|render|ui|scenes|app)'

declare -A layer_index library_user
for index in "${!LAYERS[@]}"; do
    layer_index[${LAYERS[index]}]=$index
done
module_edges=()
violation_count=0

report_violation() {
    echo "$*" >&2
    violation_count=$((violation_count + 1))
}

# Sets `module` to the path without its extension. NAME_inline.h and NAME_internal.h belong to NAME.
set_module() {
    module=${1%.*}
    module=${module%_@(inline|internal)}
}

# check_project_include LOCATION FILE HEADER
check_project_include() {
    local layer=${2%%/*} included_layer=${3%%/*} module including_module
    if [[ ! -v layer_index[$layer] ]]; then
        report_violation "$1: $layer is not a layer"
    elif [[ ! -v layer_index[$included_layer] ]]; then
        report_violation "$1: $3 is not in a layer; include it by its path from src"
    elif ((layer_index[$included_layer] < layer_index[$layer])); then
        report_violation "$1: $layer must not include the higher layer $included_layer"
    elif [[ $layer == scenes && $included_layer == scenes && ${2%/*} != "${3%/*}" ]]; then
        report_violation "$1: a scene must not include another scene"
    fi
    set_module "$2"
    including_module=$module
    set_module "$3"
    module_edges+=("$including_module $module")
}

# check_library_include LOCATION FILE HEADER
check_library_include() {
    local module
    set_module "$2"
    case $3 in
    curses.h | ncurses.h | term.h)
        [[ $2 == terminal/* ]] || report_violation "$1: only terminal may include $3"
        ;;
    libssh/*)
        [[ $2 == server/* ]] || report_violation "$1: only server may include $3"
        ;;
    png.h | sqlite3.h | jansson.h | seccomp.h)
        [[ ${library_user[$3]:=$module} == "$module" ]] ||
            report_violation "$1: only one module may include $3, and ${library_user[$3]} does"
        ;;
    esac
}

while IFS=: read -r file line directive; do
    read -r _ quoted_header _ <<<"$directive"
    header=${quoted_header:1:-1} location=src/$file:$line
    if [[ $quoted_header == \"* ]]; then
        check_project_include "$location" "$file" "$header"
    else
        check_library_include "$location" "$file" "$header"
    fi
    # shellcheck disable=SC2053 # the right side is a pattern
    if [[ $header == @(os/clock.h|time.h|sys/time.h) && ${file%%/*} == $CLOCK_FREE_LAYERS ]]; then
        report_violation "$location: ${file%%/*} must not read a clock"
    fi
done < <(grep -rn --include='*.[ch]' '^#include' -- * | sort)

# tsort fails on a cycle, and prints the modules in it.
printf '%s\n' "${module_edges[@]}" | tsort >/dev/null ||
    report_violation 'the modules listed above include each other in a cycle'
((violation_count == 0))
