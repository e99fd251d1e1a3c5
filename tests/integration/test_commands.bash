#!/usr/bin/env bash
# The command line, as scripts use it.
# shellcheck source=tests/support/testing.bash
source "$(dirname "$0")/../support/testing.bash"

WORLD=(--seed 7 --size 40x20)
QUERY=(--from "2,15" --to "37,3")

test_known_costs() {
    local file options from to cost description method extra count=0
    while IFS='|' read -r file options from to cost description; do
        for method in --algo=ucs --heuristic={euclid,octile,landmarks}; do
            read -ra extra <<<"$options $method"
            echo "$description"
            assert_exit_status "$([[ $cost == none ]] && echo 1 || echo 0)" \
                bayou plan --map "$ROOT/tests/integration/cases/$file" "${extra[@]}" --from "$from" --to "$to" --json
            if [[ $cost == none ]]; then
                assert_json '.found == false and .cost == null and .path == [] and .reason != ""'
            else
                assert_json "(.cost - $cost | fabs) < 1e-6 and .path[0] == [$from] and .path[-1] == [$to]"
                assert_json '.found and .steps + 1 == (.path | length) and .expanded > 0 and .frontier >= 0'
            fi
        done
        count=$((count + 1))
    done < <(tail -n +2 "$ROOT/tests/integration/cases/cases.tsv" | tr '\t' '|')
    assert_equal $count 15
}

test_plan_draws_a_map_that_fits() {
    assert_exit_status 0 bayou plan --map ford
    assert_contains "$(<out)" '.*.*.*'
    assert_contains "$(<out)" 'cost 28.455844, steps 21, expanded 138'
    assert_exit_status 0 bayou plan --seed 1 --size 500x500 --from 0,0 --to 9,9
    assert_equal "$(cut -d ' ' -f 1 out | xargs)" 'rules: cost'
    assert_exit_status 0 bayou plan --map ford --algo greedy
    assert_contains "$(<out)" 'missed the cheapest route, 28.46, by 54.96'
}

test_gen_sends_no_control_character_of_a_comment_to_a_terminal() {
    printf 'bayou 1\n// title\033]0;x\a\n..\n.~\n' >map
    assert_exit_status 0 script -qc "'$BAYOU' gen --map map" /dev/null
    assert_contains "$(<out)" '// title?]0;x?'
}

test_options_override_the_file() {
    printf 'start 0,0\ntarget 1,1\nmoves 4\ncost open 2\n..\n.~\n' >map
    assert_exit_status 0 bayou plan --map - --json <map
    assert_json '.cost == 4'
    assert_exit_status 0 bayou plan --map map --moves 8 --charge enter --cost water=3 --json
    assert_json '(.cost - 3 * (2 | sqrt) | fabs) < 1e-9'
    printf '.#\n#.\n' >map
    assert_exit_status 0 bayou plan --map map --from 0,0 --to 1,1 --cut-corners
}

test_generated_map_is_the_same_from_its_seed_and_from_either_file() {
    bayou plan "${WORLD[@]}" "${QUERY[@]}" --walker alligator --json >expected
    bayou gen "${WORLD[@]}" --walker alligator -o text
    bayou gen "${WORLD[@]}" --format digits >grid
    bayou plan --map text "${QUERY[@]}" --json | cmp - expected
    bayou plan --map grid "${QUERY[@]}" --walker alligator --json | cmp - expected
}

test_map_that_is_written_again_keeps_its_comments() {
    printf 'bayou 1\n// one\n//two\nmoves 4\n.~\n' >map
    bayou gen --map map | cmp - map
    assert_exit_status 0 bayou gen --map map --format digits
    assert_contains "$(<err)" 'holds no costs or moves'
}

test_bad_input_gets_one_line_that_names_it() {
    printf '...\n.?.\n' >$'bad\e[2J'
    assert_usage_error "bad?[2J:2:2: '?' has no meaning" bayou plan --map $'bad\e[2J'
    assert_usage_error 'absent: No such file' bayou plan --map absent
    assert_usage_error 'Is a directory' bayou plan --map .
    assert_usage_error "'dance' is not a command" bayou dance
    assert_usage_error '--frm is not an option' bayou plan --frm 1,1
    assert_usage_error '--scen is not an option of this command' bayou plan --scen x
    assert_usage_error '--from: expected a value' bayou plan --from --to 1,1
    assert_usage_error '--from: 40,0 is off the map' bayou plan "${WORLD[@]}" --from 40,0 --to 1,1
    assert_usage_error '--to X,Y is required' bayou plan "${WORLD[@]}" --from 1,1
    assert_usage_error '--size:' bayou gen --size 8193x1
    assert_usage_error '--seed:' bayou gen --seed -1
    assert_usage_error '--cost:' bayou gen --cost water=nan
    assert_usage_error '--algo:' bayou plan --algo dfs
    assert_usage_error '--seed describes a generated map' bayou plan --map ford --seed 1
    assert_usage_error '--state: typo/scores: No such' bayou scores --state typo
    assert_usage_error '--daily' bayou race --daily --seed 1
    assert_usage_error 'bayou plan' bayou play </dev/null
}

# assert_endless_map_refused MESSAGE TEXT: the map is TEXT repeated without end.
assert_endless_map_refused() {
    assert_usage_error "$1" bayou plan --map - < <(yes "$2" | tr -d '\n' | tr '|' '\n')
}

test_endless_input_is_refused() {
    local text
    assert_usage_error 'binary or UTF-16' bayou plan --map /dev/zero
    assert_endless_map_refused ':8193:2: the map is taller than the limit of 8192 rows' '.|'
    assert_endless_map_refused ':8193:2: the map is taller than the limit of 8192 rows' '0|'
    assert_endless_map_refused 'more than the limit of 1 MB without data' '|'
    assert_endless_map_refused 'more than the limit of 1 MB without data' 'a title|'
    assert_endless_map_refused 'the comments exceed the limit of 1 MB' '// note|'
    assert_endless_map_refused ':1:16385: the row is wider than the limit of 8192 cells' '0 '
    assert_endless_map_refused 'more than the limit of 1 MB without data' '['
    for text in '. ' ' ' '// note ' 'title '; do
        assert_endless_map_refused ':1:1: the line is longer than the limit of 65536 bytes' "$text"
    done
    assert_usage_error 'longer than the limit of 100720 cells' bayou check --map ford - < <(yes 1,1)
    assert_usage_error '1 MB without data' bayou check --map ford - < <(yes 'log line')
    assert_usage_error 'limit of 1000000 queries' bayou batch --map ford --scen - < <(yes '0 m 40 18 0 0 0 0 0')
    require_feature jansson
    assert_usage_error 'JSON is larger than the limit' bayou check --map ford - < <(yes '{"x":1,"y":1}')
}

test_course_files_give_their_known_results() {
    local command_line expected arguments row_count=0
    require_feature libpng
    cp "$ROOT"/tests/integration/cases/course/* .
    while IFS=$'\t' read -r command_line expected; do
        read -ra arguments <<<"$command_line"
        if [[ $expected == refused* ]]; then
            assert_usage_error "${expected#refused }" bayou "${arguments[@]}"
        else
            assert_exit_status 0 bayou "${arguments[@]}"
            assert_contains "$(<out)" "cost $expected.000000"
        fi
        row_count=$((row_count + 1))
    done < <(tail -n +2 cases.tsv)
    assert_equal $row_count 27
}

test_plan_states_its_legend_and_rules() {
    printf 'S1G\n000\n' >map
    assert_exit_status 0 bayou plan --map map --legend 1=rock --moves 4 --charge enter
    assert_contains "$(<out)" $'legend: S=start,1=rock,G=target,0=open\nrules: 4 moves, pay to enter a cell; costs: open 1, rock blocked\ncost 4.0'
    assert_exit_status 0 bayou plan --map map --legend 1=rock --legend 1=0.5 --moves 4 --json
    assert_json '.cost == 1.5'
}

test_costs_above_the_terrain_range_give_the_cheapest_path() {
    local method
    printf '20000 90000 20000\n20001 20002 20003\n' >map
    for method in --algo=ucs --heuristic={euclid,octile,landmarks}; do
        assert_exit_status 0 bayou plan --map map --legend costs --moves 4 --from 0,0 --to 2,0 "$method" --json
        assert_json '.cost == 80006'
    done
}

test_weight_trades_cost_for_expansions() {
    bayou plan --map ford --json >exact.json
    bayou plan --map ford --algo ucs --json >ucs.json
    assert_exit_status 0 bayou plan --map ford --weight 0 --json
    assert_json ".expanded == $(jq .expanded ucs.json) and .optimal"
    assert_exit_status 0 bayou plan --map ford --weight 9 --json
    assert_json ".expanded < $(jq .expanded exact.json) and .cost > .best and .cost <= 9 * .best"
    assert_usage_error '--weight: ' bayou plan --map ford --weight 101
}

test_option_that_cannot_apply_is_reported() {
    assert_usage_error '--weight does not apply' bayou plan --map ford --algo ucs --weight 2
    assert_usage_error '--legend requires --map' bayou gen --legend 1=rock
    assert_usage_error '--format does not apply' bayou gen --seed 1 --queries 1 --format digits
    assert_usage_error '--cost does not apply' bayou plan --map - --legend costs --cost water=2 <<<'1 2 3'
    assert_exit_status 0 bayou plan --map - --algo bfs --heuristic octile --walker alligator --cut-corners <<<'S.G'
    assert_equal "$(grep -c '^bayou: warning: --.* has no effect' err)" 3
    require_feature libpng
    assert_usage_error '--cost does not apply' bayou plan --map highway --cost water=2
}

test_double_dash_ends_options_and_abbreviations_are_refused() {
    echo none >--json
    assert_exit_status 1 bayou check --map ford -- --json
    assert_contains "$(<out)" 'Wrong: there is a path'
    assert_usage_error '--al is not an option' bayou plan --map ford --al ucs
}

test_digit_grid_of_any_seed_and_size_reads_back() {
    local seed size
    for seed in {1..12}; do
        for size in 1x1 1x3 2x3 3x2 5x4; do
            bayou gen --seed "$seed" --size "$size" --format digits -o grid.csv 2>err
            assert_equal "$(bayou gen --map grid.csv | tail -n "${size#*x}")" \
                "$(bayou gen --seed "$seed" --size "$size" | tail -n "${size#*x}")"
        done
    done
    assert_equal "$(tail -n 1 grid.csv | tr -d 0-9)" ,,,,
}

test_moving_ai_query_from_water_is_refused() {
    printf 'type octile\nheight 1\nwidth 3\nmap\nWW.\n' >map
    assert_usage_error '--legend W=open' bayou plan --map map --from 0,0 --to 1,0
    assert_usage_error ':1:1: the start 0,0 is in water' bayou batch --map map --scen - <<<'0 m 3 1 0 0 1 0 1'
    assert_exit_status 1 bayou plan --map map --from 2,0 --to 1,0
    assert_exit_status 0 bayou plan --map map --from 0,0 --to 1,0 --legend W=open
}

test_generated_query_never_has_equal_endpoints() {
    assert_exit_status 0 bayou gen --map - --queries 50 <<<'..#'
    assert_equal "$(tail -n +2 out | cut -f 9 | uniq -c | xargs)" '50 1.00000000'
    assert_usage_error 'no queries' bayou batch --map ford --scen - --check <<<'version 1'
}

test_output_that_is_an_input_or_another_output_is_refused() {
    bayou gen --map ford -o map
    cp map original
    ln map hard_link
    ln -s map symbolic_link
    ln -s new dangling_link
    assert_usage_error '--map and --png are the same file' bayou plan --map map --png ./map
    assert_usage_error 'same file' bayou plan --map hard_link --trace symbolic_link
    assert_usage_error 'same file' bayou gen --map - -o map <hard_link
    assert_usage_error 'same file' bash -c "'$BAYOU' plan --map map >>map"
    assert_usage_error '--trace and --png are the same' bayou plan --map map --trace "$PWD/new" --png dangling_link
    assert_usage_error 'cannot both use standard output' bayou plan --map map --json --trace /dev/stdout
    assert_usage_error 'cannot both use standard input' bayou check --map - - </dev/null
    cmp map original
    [[ ! -e new ]]
    bayou plan --map map --json --trace /dev/null >/dev/null
}

test_output_to_an_inherited_descriptor_appends() {
    echo first >log
    bayou gen --map ford -o /dev/stdout >>log
    bayou gen --map ford -o /dev/fd/3 3>>log
    assert_equal "$(head -n 1 log) $(grep -c '^bayou 1' log)" 'first 2'
}

test_output_with_another_formats_extension_is_refused() {
    assert_usage_error 'use the extension .png' bayou plan --map ford --png f.svg
    assert_usage_error 'use the extension .json' bayou plan --map ford --trace f.PNG
    assert_usage_error 'use the extension .txt' bayou gen -o f.png
    assert_usage_error 'use the extension .scen' bayou gen --seed 1 --queries 1 -o f.json
    assert_equal "$(echo f.*)" 'f.*'
}

test_interrupted_write_leaves_the_old_file_and_no_temporary_file() {
    local signal status
    echo original >scen
    for signal in INT TERM; do
        env --default-signal=INT "$BAYOU" gen --seed 1 --size 1000x1000 --queries 1000000 -o scen &
        wait_until compgen -G 'scen.*'
        kill -s $signal $!
        status=0
        wait $! || status=$?
        assert_equal "$(kill -l $status) $(<scen) $(echo scen*)" "$signal original scen"
    done
}

test_check_prints_json_for_an_unreadable_answer() {
    require_feature jansson
    echo 'Segfault(no)' >'a"b\é'
    assert_exit_status 2 bayou check --map ford --json 'a"b\é'
    assert_json '(.correct or .legal or .optimal | not) and .cost == null and .best > 28'
    assert_json '.message | startswith("a\"b\\é: the answer holds no cells")'
}

test_scores_lists_each_board_and_json_keeps_non_ascii_names() {
    require_feature sqlite3
    require_feature jansson
    assert_exit_status 0 bayou scores
    assert_equal "$(grep -c '^  none yet$' out) $(wc -l <out)" '8 16'
    mkdir -p state/scores
    cp "$ROOT/tests/integration/golden/scores.db" state/scores
    assert_exit_status 0 env LC_ALL=C "$BAYOU" scores --state state --json
    assert_json '.race.all_time[0] | .name == "zoë" and .guest and .score == 3478'
}

test_batch_checks_a_scenario() {
    bayou gen "${WORLD[@]}" --style maze --queries 120 -o scen
    assert_exit_status 0 bayou batch "${WORLD[@]}" --style maze --scen scen --algo ucs --check
    assert_equal "$(head -n 1 out)" $'from_x\tfrom_y\tto_x\tto_y\tcost\tsteps\texpanded\tnanos'
    assert_equal "$(wc -l <out)" 121
    assert_exit_status 0 bayou batch "${WORLD[@]}" --style maze --scen scen --heuristic landmarks --check
    assert_contains "$(<err)" 'preparing 16 landmarks took another'
    assert_exit_status 1 bayou batch "${WORLD[@]}" --style maze --scen scen --cost open=1.01 --check
    assert_contains "$(<err)" 'but the file says'
}

test_batch_does_not_search_for_an_unreachable_target() {
    printf '..#..\n..#..\n' >map
    assert_exit_status 0 bayou batch --map map --scen - --check <<<$'version 1\n0 map 5 2 0 0 4 1 0'
    assert_equal "$(tail -n 1 out | cut -f 5,7)" $'inf\t0'
}

test_check_grades_a_path() {
    require_feature jansson
    bayou plan --map ford --json >correct.json
    assert_exit_status 0 bayou check --map ford --json correct.json
    assert_json '.legal and .optimal and .cost == .best'
    bayou plan --map ford --algo bfs --json | assert_exit_status 1 bayou check --map ford --json -
    assert_json '.legal and (.optimal | not) and .cost > .best'
    jq -r '.path[] | "\(.[1]) \(.[0])"' correct.json >swapped
    assert_exit_status 1 bayou check --map ford swapped
    assert_contains "$(<out)" 'add --yx'
    assert_exit_status 0 bayou check --map ford --yx swapped
}

test_trace_has_an_event_for_each_expansion() {
    local expanded
    expanded=$(bayou plan "${WORLD[@]}" "${QUERY[@]}" --json | jq .expanded)
    assert_exit_status 0 bayou plan "${WORLD[@]}" "${QUERY[@]}" --trace -
    assert_json '.version == "1.4.0" and .views.main[0]["$"] == "rect"'
    assert_json "[.events[] | select(.type == \"expanding\")] | length == $expanded"
    assert_json '[.events[].type] | unique == ["closing","destination","end","expanding","generating","source","updating"]'
    assert_json 'all(.events[]; keys == ["f","g","h","id","pId","type","x","y"] and (.f - .g - .h | fabs) < 1e-5)'
    assert_exit_status 1 bayou plan --map trap --to 12,3 --trace -
    assert_json '.events | length == 2'
}

test_steps_follow_the_documented_neighbor_order_and_tie_break() {
    local plan=(bayou plan --map map --from '1,1' --to '2,2' --steps)
    printf '...\n...\n...\n' >map
    assert_exit_status 0 "${plan[@]}" --algo bfs --step 1
    assert_equal "$(sed -n '2,3{s/ (1.00)//g;p}' out | xargs)" '1 1,1 0.00 0.00 0.00 - 2,1 1,2 0,1 1,0 2,2 0,2 0,0 2,0'
    assert_exit_status 0 "${plan[@]}" --algo ucs
    assert_equal "$(awk '$1 ~ /^[0-9]+$/ { print $2 }' out | xargs)" '1,1 1,0 0,1 1,2 2,1 2,0 0,0 0,2 2,2'
    assert_contains "$(<out)" 'expanded 9,'
    assert_usage_error 'use --trace' "${plan[@]}" --json
    assert_usage_error '--step requires' bayou plan --map ford --step 3
}

# count_svg_elements PATH: parses figure.svg, and counts the matches of an ElementTree path.
count_svg_elements() {
    python3 -c 'import sys, xml.etree.ElementTree as tree
print(len(tree.parse("figure.svg").findall(".//{*}" + sys.argv[1])))' "$1"
}

test_svg_shows_a_search_up_to_a_step() {
    assert_exit_status 0 bayou plan --map second-thoughts --svg figure.svg --step 1 --json
    assert_json '.expanded == 32'
    assert_contains "$(<figure.svg)" '1 expanded, 8 in the frontier'
    assert_contains "$(<figure.svg)" '>1.4+10<'
    assert_equal "$(count_svg_elements 'rect[@class="frontier"]') $(count_svg_elements polyline)" '9 0'
    bayou plan --map ford --svg - >figure.svg
    assert_equal "$(count_svg_elements polyline) $(count_svg_elements 'text[.="water: 8"]')" '1 1'
    assert_not_contains "$(<figure.svg)" 'g+h'
    assert_usage_error 'use the extension .svg' bayou plan --map ford --svg figure.png
    assert_usage_error 'use --png' bayou plan --seed 1 --size 1100x1000 --from 0,0 --to 1,1 --svg figure.svg
    assert_equal "$(count_svg_elements polyline)" 1

    require_feature libpng
    bayou plan --map ford --png whole.png
    bayou plan --map ford --png part.png --step 5
    assert_exit_status 1 cmp whole.png part.png
    bayou plan --map ford --png part.png --step 9999
    cmp whole.png part.png
}

test_picture_for_a_report_is_a_png() {
    require_feature libpng
    assert_exit_status 0 bayou plan --map ford --png route.png
    assert_exit_status 0 bayou plan --map route.png --from 0,0 --to 799,359 --json
    assert_usage_error 'off the map' bayou plan --map route.png --from 0,0 --to 800,0
}

run_with_file_size_limit() (
    ulimit -f 1
    "$@"
)

test_failed_write_is_reported_and_keeps_the_old_file() {
    echo original >existing
    assert_usage_error 'cannot write existing' run_with_file_size_limit bayou gen --size 100x100 -o existing
    assert_usage_error 'cannot write existing' run_with_file_size_limit bayou plan --map ford --trace existing
    assert_equal "$(<existing) $(echo existing*)" 'original existing'
    assert_usage_error 'No such file' bayou gen -o missing/map
    assert_usage_error 'No space left' bayou gen -o /dev/full
    assert_usage_error 'No space left' bash -c "'$BAYOU' plan --map ford >/dev/full"
    assert_equal "$(bayou gen --size 2000x2000 2>err | head -n 1)" 'bayou 1'
}

test_largest_map_fits_16_bytes_a_cell_and_less_is_a_clear_error() {
    ! is_sanitized || skip_test 'the sanitizers cannot run under a memory cap'
    local plan=(plan --seed 1 --size 8192x8192 --from "0,0" --to "50,50")
    (ulimit -v $((8192 * 8192 * 16 / 1024)) && assert_exit_status 0 bayou "${plan[@]}")
    printf '%08192d\n' 0 >thin
    (ulimit -v 100000 && assert_exit_status 0 bayou plan --map thin --from 0,0 --to 8191,0)
    (ulimit -v 400000 && assert_usage_error 'out of memory' bayou "${plan[@]}")
}

test_scores_are_empty_without_a_home_and_a_corrupt_file_is_named() {
    require_feature sqlite3
    require_feature jansson
    assert_exit_status 0 env -u HOME "$BAYOU" scores --json
    assert_json '.race.all_time == [] and .chase.own_best == null'
    mkdir -p .local/state/bayou
    echo 'this is no database, though it is long enough to have a header' >.local/state/bayou/scores.db
    assert_usage_error corrupt bayou scores
}

run_tests
