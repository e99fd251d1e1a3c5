#!/usr/bin/env bash
# bayou grade: running programs, the reports and the gradebook. Also presets, and check's advice.
# shellcheck disable=SC2016 # the programs' sources are expanded when they run
# shellcheck source=tests/support/testing.bash
source "$(dirname "$0")/../support/testing.bash"

# write_program FILE SOURCE: a shell script, in which `plan OPTIONS` answers the query.
write_program() {
    mkdir -p "$(dirname -- "./$1")"
    printf '#!/bin/sh\nplan() { "%s" plan --map "$map" --from "$from" --to "$to" --json "$@"; }\n%s\n%s\n' \
        "$BAYOU" 'map=$1 from=$2,$3 to=$4,$5' "$2" >"./$1"
    chmod +x "./$1"
}

# assert_diagnosis NAME SOURCE [OPTIONS]
assert_diagnosis() {
    require_feature jansson
    write_program solve "$2"
    assert_exit_status "$([[ $1 == none ]] && echo 0 || echo 1)" bayou grade --json "${@:3}" -- ./solve
    assert_equal "$(jq -r .diagnosis out)" "$1"
    assert_json '.total == (.cases | length) and .passed == ([.cases[] | select(.passed)] | length)'
}

test_grade_passes_a_correct_program_under_any_rules() {
    local rules
    for rules in '' '--walker alligator --charge enter' '--cost open=blocked --cut-corners' \
        '--moves 4 --cost forest=0.01 --cost water=10000'; do
        # shellcheck disable=SC2086 # the rules are several words
        assert_diagnosis none "plan $rules" $rules
    done
}

test_grade_has_unreachable_targets_only_if_a_terrain_is_blocked() {
    assert_diagnosis none plan
    assert_json 'all(.cases[]; .best != null) and (.cases[-1] | .width == 120 and .height == 60)'
    assert_diagnosis unreachable-target 'plan --cost water=blocked >/dev/null || exit; plan --cost water=blocked' \
        --cost water=blocked
    assert_json '[.cases[] | select(.passed | not) | .best] == [null, null]'
}

test_grade_allows_uniform_cost_search_only_on_request() {
    assert_diagnosis no-heuristic 'plan --algo ucs'
    assert_diagnosis none 'plan --algo ucs' --algo ucs
}

test_grade_does_not_guess_at_an_unknown_bug() {
    assert_diagnosis unknown 'plan --cost forest=2 --cost desert=3'
    assert_diagnosis unknown 'plan --cost water=1.5'
    assert_diagnosis unknown 'echo none'
}

test_grade_suite_follows_from_the_seed() {
    assert_diagnosis ignores-costs 'plan --algo bfs' --seed 5
    assert_equal "$(bayou grade --json --seed 5 -- ./solve)" "$(<out)"
    [[ $(bayou grade --json --seed 6 -- ./solve | jq -c .cases) != "$(jq -c .cases out)" ]]
}

test_grade_reports_a_crash_with_sanitized_output() {
    assert_diagnosis crash 'seq 100 >&2; printf "\033[2J\377last words\n" >&2; kill -SEGV $$'
    assert_json '.cases[0] | (.message | contains("signal 11")) and (.stderr | endswith("100\n?[2J?last words\n"))'
    assert_exit_status 1 bayou grade -- ./solve
    assert_contains "$(<out)" '| ?[2J?last words'
    assert_not_contains "$(<out)" '| 50'
    assert_diagnosis crash 'plan; exit 3'
    assert_json '.cases[0].message == "It exited with status 3."'
}

test_grade_bounds_the_output() {
    assert_diagnosis unreadable-output 'exec yes 1,1' --timeout 60
    assert_json '.cases[0].message | contains("limit of 1 MB")'
    assert_diagnosis none 'head -c 3000000 /dev/zero >&2; plan' --timeout 60
    assert_diagnosis unreadable-output 'echo "debug: 1 2 3"; cat'
    assert_json '.cases[0].stdout == "debug: 1 2 3\n"'
}

test_grade_stops_a_hanging_program_and_leaves_nothing_behind() {
    local pid
    mkdir tmp
    TMPDIR=tmp assert_diagnosis timeout 'touch "$map.out"; sleep 300 & echo $! >>pids; wait' --timeout 0.5
    assert_json '[.cases[].status] | .[:2] == ["timeout", "timeout"] and (.[2:] | unique) == ["skipped"]'
    TMPDIR=tmp assert_diagnosis none 'plan; rm "$map"; sleep 300 & echo $! >>pids'
    while read -r pid; do wait_until has_exited "$pid"; done <pids
    assert_equal "$(ls -A tmp)" ''
}

test_grade_cleans_up_when_it_is_terminated() {
    local status=0
    mkdir tmp
    write_program solve 'sleep 300 & echo $! >pid; wait'
    TMPDIR=$PWD/tmp "$BAYOU" grade --timeout 300 -- ./solve &
    wait_until test -s pid
    kill $!
    wait $! || status=$?
    assert_equal "$status $(ls -A tmp)" '143 '
    wait_until has_exited "$(<pid)"
}

test_grade_prints_a_command_that_opens_the_failing_map() {
    local rules=(--preset alligator --cost forest=4) best
    require_feature jansson
    write_program solve "plan ${rules[*]} --algo bfs | jq -c '.path | map(reverse)'"
    assert_exit_status 1 bayou grade "${rules[@]}" -- ./solve
    best=$(sed -n 's/.* than the best, \([0-9.]*\)\. .*/\1/p' out)
    assert_contains "$(eval "$(tail -n 1 out | sed 's/bayou/bayou plan/')")" "cost $best,"
    open_screen game 80 24 "$(tail -n 1 out | sed "s,bayou,'$BAYOU',")"
    wait_for_text game 'q quit'
}

test_grade_each_writes_a_gradebook_and_feedback() {
    require_feature jansson
    write_program class/right/solve plan
    write_program 'class/=SUM(1,"2")/solve' 'plan --algo bfs'
    write_program class/007/solve 'plan --moves 4'
    mkdir class/42
    assert_exit_status 1 bayou grade --each class/right class/=* class/007/ class/42 --feedback a/b -- ./solve
    assert_equal "$(sed -E '3,$s/,[0-9]+,26,/ /' out)" "submission,passed,total,diagnosis
right,26,26,none
\"'=SUM(1,\"\"2\"\")\" ignores-costs
'007 missing-moves
42 crash"
    assert_contains "$(<a/b/007.txt)" 'never steps diagonally'
    assert_contains "$(<a/b/42.txt)" 'cannot run ./solve: No such file'
    cp -r class other
    assert_exit_status 0 bayou grade --each {class,other}/right --jobs 1 --json -- ./solve
    assert_equal "$(jq -r .submission out | xargs)" 'class_right other_right'
}

test_grade_each_runs_in_parallel_and_shows_progress() {
    write_program a/solve 'touch started; until [ -e ../b/started ]; do sleep 0.02; done; sleep 0.02; echo none'
    write_program b/solve 'touch started; until [ -e ../a/started ]; do sleep 0.02; done; echo none'
    assert_exit_status 0 script -qc "'$BAYOU' grade --timeout 30 --jobs 2 --each a b -- ./solve; true" /dev/null
    assert_contains "$(<out)" 'grading ['
    assert_contains "$(<out)" 'a,0,26,unknown'
}

test_grade_writes_the_results_of_gradescope() {
    require_feature jansson
    write_program ann/solve 'plan --weight 2'
    assert_exit_status 1 bayou grade --format gradescope -- ann/solve
    assert_json '.score > 0 and .score == ([.tests[].score] | add) and (.output | contains("inadmissible"))'
    assert_json '.output_format == "text" and .test_output_format == "text"'
    assert_json 'all(.tests[]; keys == ["max_score", "name", "output", "score", "status"] and
        .status == ["failed", "passed"][.score] and (.score == 1 or (.output | contains("best path"))))'
    mv out expected
    assert_exit_status 1 bayou grade --format gradescope --each ann --feedback . -- ./solve
    cmp expected ann.json
    assert_exit_status 1 bayou grade --format gradescope -- ./missing
    assert_json '.score == 0'
}

test_grade_refuses_bad_usage() {
    mkdir a
    touch file
    assert_usage_error 'a command is required' bayou grade --
    assert_usage_error 'cannot run ./missing: No such file' bayou grade -- ./missing
    assert_usage_error 'cannot run no-such-python' bayou grade --each a -- no-such-python
    assert_usage_error 'requires directories and a command' bayou grade --each a true
    assert_usage_error 'require --each' bayou grade a -- true
    assert_usage_error 'require --each' bayou grade --feedback a -- true
    assert_usage_error 'file: Not a directory' bayou grade --each a file -- true
    assert_usage_error 'two submissions have the name a' bayou grade --each a ./a/ -- true
    assert_usage_error 'file is not a directory' bayou grade --each a --feedback file -- true
    assert_usage_error 'requires --feedback' bayou grade --each a --format gradescope -- true
    touch local.py
    assert_usage_error 'put ./ or its interpreter' bayou grade -- local.py
    assert_usage_error 'not a number of seconds' bayou grade --timeout 0 -- true
    assert_usage_error 'block every terrain' bayou grade --preset alligator --cost open=blocked -- true
}

test_presets_set_the_rules_and_yield_to_other_options() {
    assert_equal "$(bayou gen --preset robot --seed 1 --format digits | awk 'END { print NF, NR }')" '120 60'
    assert_equal "$(bayou gen --preset robot --seed 1 --size 50x9 | tail -n 1 | wc -L)" 50
    assert_equal "$(bayou gen --preset alligator --seed 1 --format digits | tr ' ' '\n' | sort -u | xargs)" '0 3'
    printf 'moves 8\n.~.\n^:.\n' >map
    assert_exit_status 0 bayou plan --preset alligator --map map --from 0,0 --to 2,0
    assert_contains "$(cat out err)" 'cost 4.000000, steps 4'
    assert_equal "$(<err)" ''
    assert_exit_status 0 bayou plan --cost water=2 --preset alligator --map map --from 0,0 --to 2,0
    assert_contains "$(<out)" 'cost 3.000000, steps 2'
    assert_exit_status 0 bayou check --preset alligator --map map --from 0,0 --to 2,0 - <<<'0,0 1,0 1,1 1,2 0,2'
    assert_diagnosis none 'plan | jq -c "{path: (.path | map(map(. * 10 + 5))), cost: (.cost * 10)}"' --preset robot
}

test_check_names_the_rule_that_makes_an_answer_right() {
    local check=(bayou check --map map --from '0,0' --to '2,1' -)
    printf '.^.\n..~\n' >map
    assert_exit_status 1 "${check[@]}" <<<'0,0 0,1 1,1 2,1'
    assert_equal "$(tail -n +2 out)" 'It would be right with --moves 4.

  your path       best path
  S.↓ ^  .        S.↘ ^  .
   .→ .→T~         .  .→T~'
    assert_exit_status 1 "${check[@]}" <<<'0,0 1,1 2,1 cost 9.41'
    assert_contains "$(<out)" 'right with --charge enter.'
    assert_exit_status 1 "${check[@]}" <<<'0,0 10,10 20,10'
    assert_contains "$(<out)" 'divided by 10'
    assert_exit_status 0 "${check[@]}" --preset robot <<<'0,0 10,10 20,10'
    assert_exit_status 1 "${check[@]}" --cost forest=blocked <<<'0,0 1,1 2,1'
    assert_contains "$(<out)" 'right with --cut-corners.'
    assert_exit_status 1 "${check[@]}" <<<'0,0 1,0 2,0 2,1'
    assert_not_contains "$(<out)" 'would be right'
}

test_check_crops_the_drawing_of_a_large_map() {
    assert_exit_status 1 bayou check --seed 1 --size 300x200 --from 150,100 --to 290,10 - <<<'150,100 -5,9999'
    assert_contains "$(<out)" '(columns 132 to 168 and rows 88 to 111)'
    assert_equal "$(tail -n +3 out | wc -lL | xargs)" '26 80'
}

run_tests
