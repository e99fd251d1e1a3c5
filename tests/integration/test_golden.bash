#!/usr/bin/env bash
# Compatibility with release 1.0.0 (ad134d4), which wrote every file in golden/. Those files are
# never regenerated.
# shellcheck source=tests/support/testing.bash
source "$(dirname "$0")/../support/testing.bash"

GOLDEN=$ROOT/tests/integration/golden

test_each_seed_generates_the_recorded_map() {
    local style seed size expected row_count=0
    while read -r style seed size expected; do
        assert_equal "$(bayou gen --style "$style" --seed "$seed" --size "$size" | sha256sum)" "$expected  -"
        row_count=$((row_count + 1))
    done < <(tail -n +2 "$GOLDEN/seeds.tsv")
    assert_equal $row_count 27
}

test_each_search_expands_the_recorded_number_of_cells() {
    local options cost expanded frontier arguments row_count=0
    while IFS=$'\t' read -r options cost expanded frontier; do
        read -ra arguments <<<"$options"
        assert_exit_status 0 bayou plan --size 120x60 --from 2,50 --to 110,8 "${arguments[@]}"
        assert_contains "$(<out)" "$(printf 'cost %.6f,' "$cost")"
        assert_contains "$(<out)" "expanded $expanded, frontier $frontier "
        row_count=$((row_count + 1))
    done < <(tail -n +2 "$GOLDEN/searches.tsv")
    assert_equal $row_count 20
}

test_saved_map_loads_and_saves_unchanged() {
    assert_exit_status 0 bayou plan --map "$GOLDEN/saved_map.txt"
    assert_contains "$(<out)" 'cost 47.000000, steps 47, expanded 286'
    bayou gen --map "$GOLDEN/saved_map.txt" | cmp - "$GOLDEN/saved_map.txt"
}

test_scores_database_lists_every_result() {
    require_feature sqlite3
    mkdir -p .local/state/bayou
    cp "$GOLDEN/scores.db" .local/state/bayou
    assert_exit_status 0 bayou scores
    assert_contains "$(<out)" '1    3478  2027-01-04  seed 2          zoë (guest)'
    assert_contains "$(<out)" '2    3375  2027-01-04  seed 1          ann'
    assert_contains "$(<out)" '3    2641  2027-01-04  seed 20270104   bob #K7fVq0y'
    assert_contains "$(<out)" 'your best: 3375'
    assert_contains "$(<out)" '1    1083  2027-01-04  seed 1          ann'
    assert_contains "$(<out)" '2      75  2027-01-04  seed 2          zoë (guest)'
}

run_tests
