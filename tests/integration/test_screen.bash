#!/usr/bin/env bash
# The game in a real terminal.
# shellcheck source=tests/support/testing.bash
source "$(dirname "$0")/../support/testing.bash"

STATE_DIRECTORY=.local/state/bayou

# start_game [ARGUMENTS [ENVIRONMENT]]: replaces the screen `game`, and waits for the first frame.
start_game() {
    tmux has-session -t placeholder 2>/dev/null || tmux new-session -d -s placeholder
    tmux kill-session -t game 2>/dev/null || true
    open_screen game 80 24 "stty -g >before; ${2:-} '$BAYOU' ${1:-}; status=\$?; stty -g >after; (exit \$status)"
    wait_for_text game BAYOU
}

# assert_clean_exit STATUS
assert_clean_exit() {
    wait_for_text game "status $1"
    assert_terminal_restored game
    cmp before after
}

# Prints the greatest color depth among the screen's cells: 24bit, 256, basic or none.
get_color_depth() {
    case $(capture_screen game -e) in
    *[34]8\;2\;*) echo 24bit ;;
    *[34]8\;5\;*) echo 256 ;;
    *$'\e['[349][0-7]m*) echo basic ;;
    *) echo none ;;
    esac
}

get_character_set() {
    if (($(capture_screen game | LC_ALL=C grep -c '[^ -~]') > 0)); then echo unicode; else echo ascii; fi
}

assert_display() { assert_equal "$(get_color_depth) $(get_character_set)" "$1"; }

# assert_playable_with_display DISPLAY ARGUMENTS [ENVIRONMENT]
assert_playable_with_display() {
    echo "bayou $2, with ${3:-no variables}"
    start_game "--map ford $2" "${3:-}"
    send_keys game Left Right a
    wait_for_text game 'cost 28.46'
    assert_display "$1"
}

# ---- Keys and the mouse ----

test_first_screen_finds_same_cost_as_plan() {
    local cost
    cost=$(bayou plan --seed 9 --size 40x20 --from 3,3 --to 31,15 --json | jq .cost)
    start_game '--seed 9 --from 3,3 --to 30,7'
    wait_for_text game 'seed 9 · 40x20'
    send_keys game Right S-Down u
    wait_for_text game "UCS · cost $(printf %.2f "$cost")"
    send_keys game q
    assert_clean_exit 0
}

test_click_beyond_column_223_starts_search() {
    open_screen game 300 24 "'$BAYOU' --seed 1"
    wait_for_text game 'q quit'
    assert_equal "$(tmux display -p -t game '#{mouse_sgr_flag}')" 1
    send_keys game -l $'\e[<2;261;6M\e[<2;261;6m'
    wait_for_text game 'A* found'
    wait_for_text game '130,4'
}

test_escape_closes_help_and_no_repeated_key_is_lost() {
    start_game '--seed 1 --size 2000x20 --to 0,5'
    send_keys game '?'
    wait_for_text game 'plan with UCS'
    send_keys game Escape
    wait_for_text game 'q quit'
    send_keys game -N 1500 Right
    wait_for_text game '1500,5'
}

# ---- Signals and the terminal's state ----

test_interrupt_and_sigterm_restore_terminal() {
    start_game
    send_keys game C-c
    assert_clean_exit 0
    start_game
    kill -TERM "$(find_process game bayou)"
    assert_clean_exit 143
    [[ ! -e $STATE_DIRECTORY/unsaved ]]
}

test_suspension_restores_terminal_and_game_resumes() {
    open_screen game 80 24 'bash --norc -i'
    send_keys game "'$BAYOU' --map ford" Enter
    wait_for_text game 'q quit'
    send_keys game C-z
    wait_for_text game Stopped
    assert_terminal_restored game
    send_keys game fg Enter
    wait_for_text game 'q quit'
    send_keys game a
    wait_for_text game 'cost 28.46'
    assert_equal "$(tmux display -p -t game '#{mouse_any_flag}')" 1
}

test_game_exits_without_terminal_even_if_sighup_is_ignored() {
    local game
    open_screen game 80 24 "trap '' HUP; '$BAYOU'; exit"
    wait_for_text game 'q quit'
    game=$(find_process game bayou)
    tmux kill-server
    wait_until has_exited "$game"
}

test_resizing_to_one_cell_keeps_state() {
    start_game '--map ford'
    send_keys game a
    wait_for_text game 'cost 28.46'
    tmux resize-window -t game -x 1 -y 1
    wait_for_text game B
    tmux resize-window -t game -x 160 -y 36
    wait_for_text game 'CELLS EXPANDED'
    assert_screen_contains game 'cost 28.46'
}

test_escape_sequence_in_file_name_is_sanitized() {
    cp "$ROOT/maps/ford.txt" $'x\e]2;title\a.txt'
    start_game '--map x*.txt'
    assert_screen_contains game 'x?]2;title?.txt'
}

# ---- Colors and character sets ----

test_display_is_detected_from_term() {
    assert_playable_with_display '256 unicode' ''
    assert_playable_with_display '256 unicode' '' TERM=xterm-unknown
    assert_playable_with_display '256 unicode' '' TERM=
    assert_playable_with_display 'basic unicode' '' TERM=xterm
    assert_playable_with_display 'basic unicode' '' TERM=screen
    assert_playable_with_display 'basic ascii' '' TERM=linux
    assert_playable_with_display 'none ascii' '' TERM=vt100
}

test_display_is_detected_from_other_variables() {
    assert_playable_with_display '24bit unicode' '' COLORTERM=truecolor
    assert_playable_with_display 'basic ascii' '' 'COLORTERM=truecolor TERM=linux'
    assert_playable_with_display 'none unicode' '' 'COLORTERM=24bit NO_COLOR=1'
    assert_playable_with_display '256 unicode' '' NO_COLOR=
    assert_playable_with_display '256 ascii' '' LC_ALL=C
}

test_display_options_override_detection() {
    assert_playable_with_display '24bit unicode' '--color 24bit'
    assert_playable_with_display '256 unicode' '--color 256' 'NO_COLOR=1 TERM=xterm'
    assert_playable_with_display 'basic unicode' '--color 16' COLORTERM=truecolor
    assert_playable_with_display 'basic unicode' '--color 8'
    assert_playable_with_display 'none unicode' '--color none'
    assert_playable_with_display '256 ascii' --ascii
    assert_usage_error --color bayou --color 12
}

# From 256 colors, 24-bit color needs another terminal description, which the sandbox cannot read.
test_display_menu_works_in_sandbox() {
    require_feature libseccomp
    start_game 'visit --scores scores'
    choose_menu_item game 'colours: 256'
    wait_until assert_display 'basic unicode'
    click_text game 'colours: 16'
    click_text game 'colours: 8'
    wait_until assert_display 'none unicode'
    click_text game 'colours: none'
    wait_until assert_display '24bit unicode'
    click_text game 'characters: Unicode'
    wait_until assert_display '24bit ascii'
    send_keys game q
    assert_clean_exit 0
}

test_embedded_terminal_description_matches_its_source() {
    command -v tic >/dev/null || skip_test 'tic is not installed'
    local command="tic -I -x -0 -Q2 -q direct_color.ti | tr -d '[:space:]'"
    cd "$ROOT/src/terminal"
    assert_contains "$(<direct_color.ti)" "$command >direct_color.b64"
    assert_equal "$(<direct_color.b64)" "$(eval "$command")"
}

# ---- The editor ----

# Starts the editor on an open 9x9 map, and blocks its target.
start_edited_game() {
    printf '.........\n%.0s' {1..9} >open.txt
    start_game '--map open.txt --from 0,0 --to 4,4'
    send_keys game e 5 Space
    wait_for_text game '4,4 is blocked'
}

count_unsaved_maps() { find $STATE_DIRECTORY/unsaved -type f | wc -l; }

terminate_game() {
    local game
    game=$(find_process game bayou)
    kill "-$1" "$game"
    wait_until has_exited "$game"
}

restore_unsaved_map() {
    start_game
    wait_for_text game 'Unsaved map'
    send_keys game y
    wait_for_text game '(edited)'
    send_keys game a
    wait_for_text game '4,4 is blocked'
}

test_unsaved_map_survives_signals_until_it_is_saved() {
    start_edited_game
    terminate_game HUP
    restore_unsaved_map
    terminate_game TERM
    assert_equal "$(count_unsaved_maps)" 1
    restore_unsaved_map
    terminate_game KILL
    restore_unsaved_map
    send_keys game e S saved.txt Enter q
    assert_clean_exit 0
    assert_equal "$(count_unsaved_maps)" 0
    assert_exit_status 1 bayou plan --map saved.txt
}

test_unsaved_map_survives_closing_terminal() {
    local game
    start_edited_game
    game=$(find_process game bayou)
    tmux kill-session -t game
    wait_until has_exited "$game"
    restore_unsaved_map
}

test_escape_keeps_unsaved_map_and_no_deletes_it() {
    start_edited_game
    terminate_game TERM
    start_game
    wait_for_text game 'Unsaved map'
    send_keys game Escape q
    assert_clean_exit 0
    assert_equal "$(count_unsaved_maps)" 1
    start_game
    wait_for_text game 'Unsaved map'
    send_keys game n q
    assert_clean_exit 0
    assert_equal "$(count_unsaved_maps)" 0
}

test_paste_is_not_taken_for_keys() {
    start_edited_game
    tmux set-buffer $'try\nqy'
    tmux paste-buffer -p -t game
    wait_for_text game 'Pasted text is ignored'
    send_keys game l
    wait_for_text game '4,4 is blocked'
}

test_piped_map_is_edited_saved_and_listed_in_picker() {
    open_screen piped 80 24 "'$BAYOU' gen --seed 1 --size 9x9 | '$BAYOU' --map - --from 0,0 --to 4,4"
    wait_for_text piped 'q quit'
    send_keys piped e 5 Space S \~/saved.txt Enter
    wait_for_text piped 'Saved as ~/saved.txt'
    assert_exit_status 1 bayou plan --map saved.txt
    assert_contains "$(<err)" '4,4 is blocked'
    send_keys piped M
    wait_for_text piped second-thoughts
    assert_screen_contains piped saved.txt

    start_game
    send_keys game M
    click_text game saved.txt
    send_keys game a
    wait_for_text game '4,4 is blocked'
}

test_saving_preserves_comments_in_c_locale() {
    local comment=$'// café\tau lait'
    printf '%s\nstart 0,0\ntarget 2,0\n...\n...\n' "$comment" >map.txt
    start_game '--map map.txt' LC_ALL=C
    send_keys game e Space S saved.txt Enter
    wait_for_text game 'Saved as saved.txt'
    assert_contains "$(<saved.txt)" "$comment"
}

# ---- Race and Chase ----

play_straight_race() {
    for _ in {1..5}; do send_keys game g Enter Enter Enter; done
    wait_for_text game 'The race is run'
}

test_race_is_stored_and_replayed() {
    require_feature sqlite3
    start_game 'race --seed 5' USER=ann
    play_straight_race
    wait_for_text game 'Your score is stored'
    assert_equal "$(bayou scores --json | jq -c '.race.today[] | [.name, .seed]')" '["ann",5]'
    send_keys game Enter Enter
    wait_for_text game 'replay: race'
    assert_screen_contains game ann
}

test_daily_race_counts_from_its_start() {
    require_feature sqlite3
    start_game 'race --daily'
    assert_not_contains "$(capture_screen game)" practice
    terminate_game KILL
    start_game 'race --daily'
    wait_for_text game 'This is practice'
    play_straight_race
    wait_for_text game 'That was practice'
    assert_exit_status 0 bayou scores --json
    assert_json '[.race.daily[].score] == []'
}

test_race_is_playable_without_score_storage() {
    require_feature sqlite3
    touch file
    start_game 'race --seed 5' "HOME=$PWD/file"
    play_straight_race
    wait_for_text game 'Your score is not stored'
}

test_chase_starts_pauses_and_confirms_quit() {
    start_game 'chase --seed 12'
    wait_for_text game 'gather every gem'
    assert_screen_contains game 'chase · seed 12'
    send_keys game Right Space
    wait_for_text game Paused
    send_keys game q
    wait_for_text game 'Leave the chase?'
    send_keys game y
    assert_clean_exit 0
}

run_tests
