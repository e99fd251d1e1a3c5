#!/usr/bin/env bash
# Presenting and watching over ssh. tests/unit/test_presenting.c compares every scene.
# shellcheck source=tests/support/ssh.bash
source "$(dirname "$0")/../support/ssh.bash"

assert_screen_not_contains() { assert_not_contains "$(capture_screen "$1")" "$2"; }

# start_presentation [SERVER_OPTIONS]: ann presents, and bob watches.
start_presentation() {
    start_server "$@"
    connect_visitor ann
    send_keys ann P
    connect_visitor bob
    wait_for_text bob 'ann is presenting'
    send_keys bob v
    wait_for_text ann '1 watching'
}

test_watcher_follows_each_scene_in_a_larger_window() {
    start_presentation
    tmux resize-window -t bob -x 118 -y 32
    send_keys ann a
    wait_for_text bob 'A* found the cheapest route'
    wait_for_text bob 'CELLS EXPANDED'
    assert_screen_not_contains ann 'CELLS EXPANDED'
    local step
    for step in 'p:paused' 'c:decrease-keys' 'e:Painting water' 'Escape:ROUTE' '1:round 1 of 5' \
        'Escape:ROUTE' '2:gather every gem' 'Escape:ROUTE' '3:starts in'; do
        send_keys ann "${step%%:*}"
        wait_for_text bob "${step#*:}"
    done
    assert_not_contains "$(<log)" error
}

test_watcher_returns_to_the_own_game_and_copies_the_presented_map() {
    start_presentation --map ford
    send_keys ann M j j Enter
    wait_until assert_screen_not_contains ann ' ford · '
    local map_name
    map_name=$(capture_screen ann | awk 'NR == 1 { print $2 }')
    wait_for_text bob " $map_name"
    send_keys bob Escape
    wait_for_text bob ' ford · '
    send_keys bob v
    wait_for_text bob 'c copy'
    send_keys bob c
    wait_for_text bob 'This copy is yours'
    assert_screen_contains bob " $map_name"
    wait_for_text ann '0 watching'
}

test_watcher_returns_when_the_presenter_disconnects() {
    start_presentation
    kill -KILL "$(find_process ann ssh)"
    wait_for_text bob 'ann has stopped presenting'
    send_keys bob a
    wait_for_text bob 'A* found'
}

test_presenter_and_watcher_go_on_after_the_hub_dies() {
    start_presentation
    kill -KILL "$(find_hub)"
    wait_for_text bob 'back in your own game'
    wait_until assert_screen_not_contains ann 'watching'
    send_keys ann a
    wait_for_text ann 'A* found'
}

# Succeeds once cy is dropped. Until then, each call changes the presented view.
press_key_until_idle_drop() {
    send_keys ann o
    grep -q 'depart.*"cy"' log
}

test_watcher_outlasts_the_idle_timeout() {
    start_presentation --idle-timeout 3
    connect_visitor cy
    wait_until press_key_until_idle_drop
    send_keys ann 1
    wait_for_text bob 'round 1 of 5'
}

run_tests
