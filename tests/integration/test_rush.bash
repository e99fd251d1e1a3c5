#!/usr/bin/env bash
# Whole games of Rush, alone and over ssh, and what else a server's visitors share.
# shellcheck source=tests/support/ssh.bash
source "$(dirname "$0")/../support/ssh.bash"

assert_screen_matches() {
    [[ $(capture_screen "$1") =~ $2 ]] || fail_test "no match for '$2' in: $(capture_screen "$1")"
}

# wait_for_phase SCREEN PHASE
wait_for_phase() {
    local -A patterns=([lobby]='starts in' [planning]='Enter (lay a leg|set off)' [run]='chose it'
        [review]=' points\. ' [podium]='The rush is over')
    wait_until assert_screen_matches "$1" "${patterns[$2]}"
}

# end_phase PHASE SCREEN...: makes each player ready. A route is a straight line.
end_phase() {
    local screen
    for screen in "${@:2}"; do wait_for_phase "$screen" "$1"; done
    for screen in "${@:2}"; do send_keys "$screen" g Enter; done
}

# play_rounds COUNT SCREEN...
play_rounds() {
    local round phase
    for ((round = 0; round < $1; round++)); do
        for phase in planning run review; do end_phase $phase "${@:2}"; done
    done
}

join_room() {
    local screen
    for screen; do connect_visitor "$screen"; done
    for screen; do
        send_keys "$screen" 3
        wait_for_phase "$screen" lobby
    done
}

get_displayed_score() { capture_screen "$1" | sed -n '1s/.*score \([0-9]*\).*/\1/p'; }

disconnect_visitor() {
    kill -KILL "$(find_process "$1" ssh)"
    wait_until grep -q "depart.*\"$1\"" log
}

test_solo_game_is_stored_and_replays_to_the_same_score() {
    require_feature sqlite3
    open_screen solo 80 24 "$BAYOU rush --seed 21"
    play_rounds 6 solo
    wait_for_text solo 'Your score is stored'
    local score
    score=$(get_displayed_score solo)
    assert_exit_status 0 bayou scores --json
    assert_json "[.rush.all_time[] | [.seed, .score]] == [[21, $score]]"
    send_keys solo Enter Enter
    wait_for_text solo 'replay: rush'
    send_keys solo -N 12 Enter
    wait_for_phase solo podium
    assert_equal "$(get_displayed_score solo)" "$score"
}

test_two_visitors_finish_a_game_and_meet_in_a_rematch() {
    require_feature sqlite3
    start_server
    join_room ann
    connect_visitor bob
    wait_for_text ann '2 online'
    wait_for_text bob 'Rush is about to start'
    send_keys bob 3
    end_phase lobby ann bob
    wait_for_phase ann planning
    send_keys ann k k k k Enter g Enter
    wait_for_text ann 'Waiting for 1 more player'
    end_phase planning bob
    end_phase run ann bob
    end_phase review ann bob
    play_rounds 5 ann bob
    wait_for_text ann 'Your score is stored'
    wait_for_text bob 'Your score is stored'
    assert_screen_contains bob " ann"
    assert_exit_status 0 bayou scores --state state --json
    assert_json "[.rush.all_time[] | [.name, .score]] | sort ==
        [[\"ann\", $(get_displayed_score ann)], [\"bob\", $(get_displayed_score bob)]]"
    send_keys ann r
    send_keys bob r
    wait_for_phase ann lobby
    wait_for_text ann '2 players, 4 bots'
    assert_not_contains "$(<log)" error
}

test_game_finishes_after_a_disconnect_in_each_phase() {
    require_feature sqlite3
    start_server
    local phase screens=(ann lobby planning run review podium)
    join_room "${screens[@]}"
    for phase in lobby planning run review; do
        wait_for_phase $phase $phase
        disconnect_visitor $phase
        screens=(ann "${screens[@]:2}")
        end_phase $phase "${screens[@]}"
    done
    play_rounds 5 ann podium
    wait_for_phase podium podium
    disconnect_visitor podium
    wait_for_text ann '1 online'
    assert_screen_contains ann ' podium'
    assert_exit_status 0 bayou scores --state state --json
    assert_json '[.rush.all_time[].name] | sort == ["ann", "podium"]'
}

test_latecomer_plays_from_the_next_round_and_a_dialog_stops_nothing() {
    start_server
    join_room ann
    end_phase lobby ann
    wait_for_phase ann planning
    connect_visitor bob
    send_keys bob 3
    wait_for_text bob 'You are watching this round'
    send_keys bob '?'
    play_rounds 1 ann
    wait_for_text bob 'round 2 of 6'
    send_keys bob Escape
    play_rounds 1 ann bob
    wait_for_text ann 'round 3 of 6'
}

test_solo_games_go_on_after_the_hub_dies() {
    start_server
    join_room ann
    connect_visitor bob
    kill -KILL "$(find_hub)"
    wait_for_log 'error: the hub has exited'
    wait_for_text ann 'a new game against bots'
    play_rounds 1 ann
    send_keys bob a
    wait_for_text bob 'A* found'
    connect_visitor cy
    assert_not_contains "$(capture_screen cy)" online
    send_keys cy 3
    play_rounds 1 cy
}

test_hub_is_confined_and_exits_with_a_killed_server() {
    start_server
    local hub
    hub=$(find_hub)
    wait_until grep -q '^Seccomp:.2' "/proc/$hub/status"
    assert_not_contains "$(ps -o user= -p "$hub")" root
    kill -KILL "$server"
    wait_until has_exited "$hub"
}

test_visit_plays_against_bots() {
    require_feature libseccomp
    open_screen ann 80 24 "$BAYOU visit --scores scores"
    wait_for_text ann 'q quit'
    send_keys ann 3
    play_rounds 1 ann
    wait_for_text ann 'round 2 of 6'
}

test_class_maps_open_at_login_and_are_in_the_picker() {
    printf '%s\n' '.....' '.^~:.' '.....' >week1.txt
    printf '%s\n' '1.5,2.5,1' '1,7.25,1' >week2.csv
    start_server --map week1.txt --map "$PWD/week2.csv" --legend costs
    rm week1.txt week2.csv
    connect_visitor ann
    wait_for_text ann 'week1.txt · 5x3'
    send_keys ann M
    wait_for_text ann ford
    send_keys ann j Enter
    wait_for_text ann 'week2.csv · 3x2'
}

test_bad_class_map_stops_the_server() {
    require_feature libssh
    require_feature libseccomp
    assert_usage_error 'missing.txt' bayou serve --port 0 --state state --map ford --map missing.txt
    assert_usage_error 'must follow its own --map' bayou serve --legend costs --map ford
    bayou gen --seed 1 --size 600x600 >large.txt
    assert_usage_error 'at most 262144 cells' bayou serve --port 0 --state state --map large.txt
}

run_tests
