#!/usr/bin/env bash
# Grades the programs in students/, which were written without sight of the grader's variants.
# shellcheck disable=SC2016 # the filters are awk expressions
# shellcheck source=tests/support/testing.bash
source "$(dirname "$0")/../support/testing.bash"

STUDENTS=$ROOT/tests/integration/students

# grade_group PROGRAM WATER TIMEOUT FILTER COMMAND: compares the manifest's rows that pass the awk
# FILTER with the gradebook. Each variant is one submission, which runs COMMAND VARIANT WATER.
grade_group() {
    local variant rules=()
    [[ $2 == open ]] || rules=(--cost water=blocked)
    awk -v OFS=, "\$1 == \"$1\" && \$3 == \"$2\" && ($4) { print \$2, \$4 }" "$STUDENTS/manifest.tsv" >expected
    rm -rf class
    while IFS=, read -r variant _; do
        mkdir -p "class/$variant"
        printf '#!/bin/sh\nexec %s %s %s "$@"\n' "$5" "$variant" "$2" >"class/$variant/solve"
        chmod +x "class/$variant/solve"
    done <expected
    assert_exit_status 1 bayou grade "${rules[@]}" --timeout "$3" --each class/* -- ./solve
    diff <(sort expected) <(tail -n +2 out | cut -d, -f 1,4 | sort)
}

# grade_manifest PROGRAM COMMAND FILTER: FILTER selects the rows with open water.
# Only the programs that may hang get a short timeout, so that a slow machine fails no others.
grade_manifest() {
    grade_group "$1" open 60 "$3" "$2"
    grade_group "$1" blocked 60 '$4 != "timeout" && $2 != "no-empty-check"' "$2"
    grade_group "$1" blocked 1 '$4 == "timeout" || $2 == "no-empty-check"' "$2"
}

test_c_programs_get_the_diagnoses_of_the_manifest() {
    ${CC:-cc} -std=c23 -O1 -o solver "$STUDENTS/solver.c" -lm
    grade_manifest solver.c ../../solver '$4 != "timeout"'
}

# Python starts slowly, so with open water only the two bugs that look alike there are graded.
test_python_programs_get_the_diagnoses_of_the_manifest() {
    python3 -c 'import py_compile, sys; py_compile.compile(sys.argv[1], "solver.pyc")' "$STUDENTS/solver.py"
    grade_manifest solver.py "$(python3 -c 'import sys; print(sys.executable)') -IS ../../solver.pyc" \
        '$4 == "greedy" || $4 == "ignores-costs"'
}

run_tests
