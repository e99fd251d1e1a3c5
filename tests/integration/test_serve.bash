#!/usr/bin/env bash
# The ssh server, with the OpenSSH client, on loopback.
# shellcheck source=tests/support/ssh.bash
source "$(dirname "$0")/../support/ssh.bash"

run_client() { "${CLIENT[@]}" -p "$port" "$@"; }

# Sets `session` and `game` to the PIDs that serve the only visitor.
find_visitor_processes() {
    session=$(pgrep -x -P "$server" bayou)
    game=$(pgrep -P "$session")
}

# play_daily_race SCREEN: finishes one round with a straight route, and quits.
play_daily_race() {
    choose_menu_item "$1" "today's race"
    send_keys "$1" g Enter q y
    wait_for_text "$1" 'status 0'
}

assert_game_responds() {
    send_keys "$1" a
    wait_for_text "$1" 'A* found'
}

assert_key_bar_row() { assert_equal "$(capture_screen "$1" | grep -n 'q quit' | cut -d: -f1)" "$2"; }

assert_session_count() { assert_equal "$(pgrep -c -x -P "$server" bayou)" "$1"; }

require_root() { ((EUID == 0)) || skip_test 'requires root'; }

list_descriptors() { (cd "/proc/$1/fd" && echo *); }

test_guest_plays_resizes_and_quits() {
    start_server --max-window 130x40 --max-map 44x30
    assert_contains "$(<banner)" '--listen ::'
    connect_visitor ann
    wait_for_text ann '40x20'
    assert_game_responds ann
    assert_contains "$(capture_screen ann -e)" '[48;5;'
    tmux resize-window -t ann -x 200 -y 60
    wait_until assert_key_bar_row ann 40
    send_keys ann r
    wait_for_text ann '44x30'
    send_keys ann M Enter e Space S
    wait_for_text ann 'Visitors cannot save'
    send_keys ann q
    wait_for_text ann 'not saved'
    send_keys ann y
    wait_for_text ann 'status 0'
    assert_terminal_restored ann
    wait_for_log 'arrive 127.0.0.1 "ann" guest'
    wait_for_log 'depart 127.0.0.1 "ann"'
}

test_score_belongs_to_the_key_or_the_whole_guest_name() {
    require_feature sqlite3
    start_server
    ssh-keygen -q -t ed25519 -N '' -f key
    local fingerprint long_name=twenty-four-bytes-of-name
    fingerprint=$(ssh-keygen -l -f key | cut -d' ' -f2)
    connect_visitor first '-i key' ann
    play_daily_race first
    connect_visitor guest '' ann
    play_daily_race guest
    connect_visitor repeat '-i key' ann
    play_daily_race repeat
    wait_for_log "\"ann\" $fingerprint"
    assert_exit_status 0 bayou scores --state state --json
    assert_json "[.race.daily[] | [.name, .guest, .key]] ==
        [[\"ann\", false, \"${fingerprint:7:7}\"], [\"ann\", true, \"\"]]"

    connect_visitor one '' $long_name-1
    play_daily_race one
    connect_visitor two '' $long_name-2
    play_daily_race two
    assert_exit_status 0 bayou scores --state state --json
    assert_json '[.race.daily[].key] | unique | length == 4'
    assert_not_contains "$(<log)" error
}

test_storage_failure_is_logged_at_startup_and_for_a_visitor() {
    require_feature sqlite3
    mkdir -p state/scores
    printf '%2000s' 'not a database' >state/scores/scores.db
    start_server
    assert_contains "$(<log)" 'error: scores will not be stored in state/scores'
    connect_visitor ann
    play_daily_race ann
    wait_for_log 'error 127.0.0.1 "ann": cannot use ./scores.db: database is corrupt'
}

test_commands_subsystems_and_forwarding_are_denied() {
    start_server
    assert_exit_status 1 run_client ann@127.0.0.1 -T </dev/null
    assert_contains "$(<err)" 'ssh -t'
    assert_exit_status 1 run_client ann@127.0.0.1 -tt "touch $PWD/executed" </dev/null
    assert_contains "$(<out)" 'runs no commands'
    [[ ! -e executed ]]
    assert_exit_status 255 run_client ann@127.0.0.1 -s sftp </dev/null
    assert_contains "$(<err)" 'subsystem request failed'
    assert_exit_status 255 run_client ann@127.0.0.1 -W "127.0.0.1:$port" </dev/null
    assert_contains "$(<err)" 'forwarding failed'
    assert_exit_status 255 run_client ann@127.0.0.1 -N -o ExitOnForwardFailure=yes -R "0:127.0.0.1:$port"
    assert_contains "$(<err)" 'forwarding failed'
    DISPLAY=:99 assert_exit_status 1 run_client ann@127.0.0.1 -T -Y -o XAuthLocation=/bin/true </dev/null
    assert_contains "$(<err)" 'X11 forwarding request failed'
}

test_server_drops_root_privileges() {
    require_root
    start_server
    connect_visitor ann
    find_visitor_processes
    assert_equal "$(ps -o user=,ruser= -p "$server,$session,$game" | xargs -n 1 | uniq -c | xargs)" '6 nobody'
}

# Only root can list the descriptors of the server, which is not dumpable.
test_server_leaks_no_descriptor() {
    require_root
    start_server
    local expected
    expected=$(list_descriptors "$server")
    connect_visitor ann
    send_keys ann q
    wait_until assert_session_count 0
    assert_equal "$(list_descriptors "$server")" "$expected"
}

# assert_game_environment VARIABLES: compares all but the fixed ones. Sets `sockets`.
assert_game_environment() {
    find_visitor_processes
    tr '\0' '\n' <"/proc/$game/environ" >environment
    sockets=$(sed -n 's/^BAYOU_.*_FD=//p' environment | sort -n | xargs)
    assert_equal "$(sed 's/_FD=.*/_FD/' environment | xargs)" "LC_ALL=C.UTF-8 BAYOU_SUPERVISOR_FD BAYOU_HUB_FD $1"
}

test_game_is_confined_and_inherits_only_its_terminal_and_sockets() {
    start_server 9</dev/null
    connect_visitor ann "-A -o 'SetEnv=COLORTERM=truecolor NO_COLOR=1 TERM_PROGRAM=x LANG=C'"
    assert_game_environment 'TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1'
    assert_equal "$(list_descriptors "$game" | xargs -n 1 | sort -n | xargs)" "0 1 2 $sockets"
    grep -q 'Seccomp:.2' "/proc/$game/status"
}

test_unsafe_or_oversized_variables_are_ignored() {
    start_server
    connect_visitor ann "-o 'SetEnv=COLORTERM=a/b NO_COLOR=$(printf '%040d' 1)'"
    assert_game_environment TERM=xterm-256color
}

test_user_name_and_terminal_type_are_sanitized() {
    start_server
    printf 'User "a\e[2J\xc2\x9bz"\n' >config
    open_screen ann 80 24 "TERM=../../x ${CLIENT[*]} -F config -p $port 127.0.0.1"
    wait_for_text ann 'q quit'
    wait_for_log 'arrive 127.0.0.1 "a?[2J?z" guest'
    assert_game_environment TERM=
    assert_exit_status 1 run_client -tt -l "$(printf '%0256d' 1)" 127.0.0.1 </dev/null
    assert_contains "$(<out)" 'longer than 255 bytes'
}

test_host_key_is_private_and_persistent() {
    start_server
    assert_equal "$(stat -c %a state/host_key)" 600
    local expected
    expected=$(grep fingerprint banner)
    assert_contains "$expected" "$(ssh-keyscan -p "$port" -t ed25519 127.0.0.1 | ssh-keygen -lf - | cut -d' ' -f2)"
    assert_usage_error 'Address already in use' bayou serve --port "$port" --state other
    kill "$server"
    wait "$server"
    start_server
    assert_equal "$(grep fingerprint banner)" "$expected"
    assert_usage_error 'is not a directory' bayou serve --port 0 --state banner
    assert_usage_error '--listen' bayou serve --listen 'no such address'
    echo broken >state/host_key
    assert_usage_error 'is corrupt' bayou serve --port 0 --state state
}

test_server_listens_on_ipv6() {
    grep -q '^0\{31\}1 ' /proc/net/if_inet6 2>/dev/null || skip_test 'there is no IPv6 loopback'
    start_server --listen ::1
    assert_exit_status 1 run_client ann@::1 -T </dev/null
    wait_for_log 'refuse ::1'
}

test_failed_handshake_is_logged_with_its_cause() {
    start_server
    assert_exit_status 255 run_client -o HostKeyAlgorithms=rsa-sha2-512 ann@127.0.0.1
    wait_for_log 'refuse 127.0.0.1: handshake failed: kex error'
}

# The file `received` holds as many bytes as the game has written, and more than MIN_SIZE.
assert_all_output_received() {
    local written_size
    written_size=$(sed -n 's/^wchar: //p' "/proc/$game/io")
    ((written_size > $1)) && assert_equal "$(stat -c %s received)" "$written_size"
}

test_no_output_is_lost_during_key_exchanges() {
    start_server
    mkfifo keys
    exec 5<>keys
    TERM=xterm-256color "${CLIENT[@]}" -p "$port" -v -tt -o RekeyLimit=1K ann@127.0.0.1 <keys >received 2>debug &
    wait_until grep -qa quit received
    find_visitor_processes
    local size
    for _ in {1..10}; do
        size=$(stat -c %s received)
        printf r >&5
        wait_until assert_all_output_received "$size"
    done
    (($(grep -c 'SSH2_MSG_NEWKEYS received' debug) > 3))
}

test_session_limits_are_explained_to_the_client() {
    start_server --max-visitors 2 --max-per-address 1
    connect_visitor ann
    assert_exit_status 1 run_client bob@127.0.0.1 -tt </dev/null
    assert_contains "$(<out)" 'from your address'
    connect_visitor bob '-b 127.0.0.2'
    assert_exit_status 1 run_client cat@127.0.0.1 -b 127.0.0.3 -tt </dev/null
    assert_contains "$(<out)" 'server is full'
    send_keys ann q
    wait_until assert_session_count 1
    connect_visitor cat
}

test_login_and_idle_timeouts_are_explained_to_the_client() {
    start_server --login-timeout 2 --idle-timeout 2
    exec 5<>"/dev/tcp/127.0.0.1/$port"
    open_screen ann 80 24 "${CLIENT[*]} -p $port ann@127.0.0.1"
    assert_exit_status 255 run_client bob@127.0.0.1 -N
    assert_contains "$(<err)" 'No game was started within 2 seconds'
    wait_for_text ann 'You were idle for 2 seconds'
    assert_terminal_restored ann
    wait_until assert_session_count 0
}

get_visitor_cpu_ticks() {
    awk '{ sum += $14 + $15 } END { print sum }' "/proc/$session/stat" "/proc/$game/stat"
}

# The visitor's processes use no CPU time while another client connects.
assert_visitor_is_blocked() {
    local expected
    expected=$(get_visitor_cpu_ticks)
    assert_exit_status 1 run_client bob@127.0.0.1 -T </dev/null
    assert_equal "$(get_visitor_cpu_ticks)" "$expected"
}

test_frozen_killed_or_flooding_client_does_not_affect_others() {
    start_server
    local frozen_client
    open_screen frozen 300 100 "${CLIENT[*]} -p $port frozen@127.0.0.1"
    wait_for_text frozen 'q quit'
    find_visitor_processes
    frozen_client=$(find_process frozen ssh)
    send_keys frozen c - # slow enough that the playback is visible
    wait_for_text frozen playing
    send_keys frozen +
    kill -STOP "$frozen_client"

    connect_visitor ann
    yes r | run_client flood@127.0.0.1 -tt >/dev/null 2>&1 || true
    wait_for_log 'far more than anyone can type'
    assert_game_responds ann
    wait_until assert_visitor_is_blocked
    kill -KILL "$frozen_client"
    wait_for_log '"frozen" after'
    send_keys ann q
    wait_until assert_session_count 0
    has_exited "$game"
}

test_shutdown_notifies_clients_and_restores_terminals() {
    start_server
    connect_visitor ann
    kill -TERM "$server"
    wait "$server"
    wait_for_text ann 'The server is shutting down'
    assert_terminal_restored ann
}

test_session_restores_terminal_of_killed_game() {
    start_server
    connect_visitor ann
    find_visitor_processes
    tmux pipe-pane -t ann "cat >$PWD/output"
    kill -KILL "$game"
    wait_until grep -q 'The game failed' output
    assert_terminal_restored ann
    assert_contains "$(<output)" $'\e[?2004l' # disables bracketed paste
}

run_tests
