#!/usr/bin/env bash
# Jump point search and threads, through the command line.
# shellcheck source=tests/support/testing.bash
source "$(dirname "$0")/../support/testing.bash"

WORLD=(--seed 7 --size 150x120)

test_jobs_print_the_same_rows_in_the_same_order() {
    local heuristic options
    bayou gen "${WORLD[@]}" --queries 300 -o scen
    assert_exit_status 0 bayou batch "${WORLD[@]}" --scen scen --algo ucs --jobs 3 --check
    for heuristic in octile landmarks; do
        options=("${WORLD[@]}" --scen scen --algo jps --heuristic "$heuristic" --check)
        bayou batch "${options[@]}" | cut -f 1-7 >expected
        assert_exit_status 0 bayou batch "${options[@]}" --jobs 5
        assert_equal "$(wc -l <out)" 301
        assert_equal "$(cut -f 1-7 out)" "$(<expected)"
    done
}

test_jobs_rejects_an_invalid_count_and_reports_a_write_error() {
    bayou gen --map ford --queries 500 -o scen
    assert_usage_error '--jobs' bayou batch --map ford --scen scen --jobs 0
    assert_usage_error '--jobs' bayou batch --map ford --scen scen --jobs 257
    assert_usage_error 'No space left' bash -c "'$BAYOU' batch --map ford --scen scen --jobs 2 >/dev/full"
    assert_exit_status 0 bayou batch --map ford --scen - --jobs 4 <<<'version 1'
}

test_jps_trace_has_straight_jumps_from_expanded_parents() {
    local expanded
    expanded=$(bayou plan --map trap --algo jps --json | jq .expanded)
    assert_exit_status 0 bayou plan --map trap --algo jps --trace -
    assert_json "[.events[] | select(.type == \"expanding\")] | length == $expanded"
    # shellcheck disable=SC2016 # These are jq's variables.
    assert_json 'INDEX(.events[] | select(.type == "expanding"); .id) as $expanded
        | [.events[] | select(.type == "generating") | $expanded[.pId | tostring] as $parent
            | [(.x - $parent.x | fabs), (.y - $parent.y | fabs)]]
        | all(min == 0 or min == max) and any(max > 3)'
}

run_tests
