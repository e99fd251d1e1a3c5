#!/usr/bin/env bash
# Times whole commands on small and large inputs: the best of several runs, in milliseconds.
# Usage: commands.bash PROGRAM [SEED]
set -euo pipefail
bayou=$(realpath "$1")
seed=${2:-1}
work_directory=$(mktemp -d)
trap 'rm -rf "$work_directory"' EXIT
cd "$work_directory"
export XDG_STATE_HOME=$work_directory LC_ALL=C

SIZES=(120x60 512x512 2048x2048 6476x6476) # the last has ten times the cells of the one before

print_best_time() {
    local run start_us best=0 elapsed_us
    for ((run = 0; run < 15 && run * best < 1000000; run++)); do
        start_us=${EPOCHREALTIME/./}
        "$bayou" "$@" >/dev/null 2>err || (($? == 1)) || { cat err >&2 && exit 1; }
        elapsed_us=$((${EPOCHREALTIME/./} - start_us))
        ((best && best < elapsed_us)) || best=$elapsed_us
    done
    printf ' %9d.%d' $((best / 1000)) $((best % 1000 / 100))
}

# print_row TITLE ARGUMENTS...: SIZE stands for each size, and LAST_CELL for its last cell.
print_row() {
    local size arguments
    printf '%-28s' "$1"
    for size in "${SIZES[@]}"; do
        arguments=("${@:2}")
        arguments=("${arguments[@]//SIZE/$size}")
        print_best_time "${arguments[@]//LAST_CELL/$((${size%x*} - 1)),$((${size#*x} - 1))}"
    done
    echo
}

world=(--seed "$seed" --size SIZE)
short_query=(--from "0,0" --to "1,1")
long_query=(--from "0,0" --to LAST_CELL)
for size in "${SIZES[@]}"; do
    query=(--from "0,0" --to "$((${size%x*} - 1)),$((${size#*x} - 1))")
    "$bayou" gen --seed "$seed" --size "$size" -o "$size.txt"
    "$bayou" gen --map "$size.txt" --format digits -o "$size.digits"
    { printf 'type octile\nheight %s\nwidth %s\nmap\n' "${size#*x}" "${size%x*}" &&
        grep '^[.^:~]' "$size.txt" | tr '^:~' 'T.@'; } >"$size.map"
    "$bayou" plan --map "$size.txt" "${query[@]}" --json --png "$size.png" >"$size.json"
done

printf '%-28s' '' && printf ' %11s' "${SIZES[@]}" && echo
print_row 'gen' gen "${world[@]}"
print_row 'gen, a maze' gen "${world[@]}" --style maze
print_row 'load text, plan one step' plan --map SIZE.txt "${short_query[@]}"
print_row 'load digits' plan --map SIZE.digits "${short_query[@]}"
print_row 'load Moving AI' plan --map SIZE.map "${short_query[@]}"
print_row 'load a picture' plan --map SIZE.png "${short_query[@]}"
print_row 'plan corner to corner' plan --map SIZE.txt "${long_query[@]}" --json
print_row 'the same with UCS' plan --map SIZE.txt "${long_query[@]}" --json --algo ucs
print_row 'the same with --png' plan --map SIZE.txt "${long_query[@]}" --png -
print_row 'check that path' check --map SIZE.txt "${long_query[@]}" SIZE.json
SIZES=("${SIZES[@]:0:2}")
print_row 'plan with --trace' plan --map SIZE.txt "${long_query[@]}" --trace -
print_row 'gen --queries 1000' gen --map SIZE.txt --queries 1000
