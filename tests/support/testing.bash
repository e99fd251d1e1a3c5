# Sourced by every test script. A test is a function named test_*. It runs under `set -e` in a new
# temporary directory, which is also its HOME.
# shellcheck shell=bash

set -uo pipefail
export LC_ALL=C.UTF-8
ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
BAYOU=${BAYOU:-$ROOT/build/bayou}
FEATURES=${FEATURES-libpng sqlite3 libssh libseccomp jansson}
SKIP_STATUS=77

bayou() { "$BAYOU" "$@"; }

fail_test() {
    echo "$*" >&2
    return 1
}

skip_test() {
    echo "$*"
    exit $SKIP_STATUS
}

require_feature() { [[ " $FEATURES " == *" $1 "* ]] || skip_test "built without $1"; }

is_sanitized() { grep -qa __asan_init "$BAYOU"; }

assert_equal() { [[ $1 == "$2" ]] || fail_test "expected '$2', got '$1'"; }

assert_contains() { [[ -n $2 && $1 == *"$2"* ]] || fail_test "'$2' not found in: $1"; }

assert_not_contains() { [[ $1 != *"$2"* ]] || fail_test "'$2' found in: $1"; }

# assert_exit_status STATUS COMMAND...: writes the command's output to the files out and err.
assert_exit_status() {
    local status=0
    "${@:2}" >out 2>err || status=$?
    ((status == $1)) || fail_test "expected status $1, got $status from ${*:2}: $(cat out err)"
}

# assert_usage_error MESSAGE COMMAND...: status 2, one line on stderr, and no output on stdout.
assert_usage_error() {
    assert_exit_status 2 "${@:2}"
    assert_equal "$(wc -l <err) $(wc -c <out)" "1 0"
    assert_contains "$(<err)" "$1"
}

# assert_json FILTER: the jq filter is true for the file out.
assert_json() { jq -e "$@" out >/dev/null || fail_test "$* is false for: $(head -c 500 out)"; }

# wait_until COMMAND...: polls until the command succeeds, with a timeout of 30 s.
wait_until() {
    local deadline=$((SECONDS + 30))
    until "$@" 2>/dev/null; do
        ((SECONDS < deadline)) || "$@" || fail_test "timeout waiting for: $*" || return
        sleep 0.02
    done
}

has_exited() { [[ $(ps -o stat= -p "$1") != [^Z]* ]]; }

# start_server [OPTIONS]: listens on a free port, and sets `server` (the PID) and `port`.
# shellcheck disable=SC2034 # callers read both variables
start_server() {
    require_feature libssh
    require_feature libseccomp
    rm -f banner
    "$BAYOU" serve --port 0 --state state "$@" >banner 2>log &
    server=$!
    wait_until grep -q fingerprint banner
    port=$(grep -o 'ssh -p [0-9]*' banner | cut -d' ' -f3)
}

# ---- Terminals, in a tmux server that is private to the test ----

tmux() { command tmux -u -f /dev/null -S "$HOME/tmux" "$@"; }

# open_screen NAME COLUMNS ROWS COMMAND: when the command exits, the pane shows its exit status.
open_screen() {
    tmux new-session -d -s "$1" -x "$2" -y "$3" \
        bash -c "export TERM=xterm-256color; $4; echo \"status \$?\"; read -r"
}

capture_screen() { tmux capture-pane -p -J -t "$@"; }

assert_screen_contains() { assert_contains "$(capture_screen "$1")" "$2"; }

wait_for_text() { wait_until assert_screen_contains "$@"; }

send_keys() { tmux send-keys -t "$@"; }

# click_text SCREEN TEXT: waits for the text, and clicks its first character.
click_text() {
    local match prefix
    wait_for_text "$1" "$2"
    match=$(capture_screen "$1" | grep -n -m 1 -F -- "$2")
    prefix=${match#*:}
    prefix=${prefix%%"$2"*}
    send_keys "$1" -l $'\e'"[<0;$((${#prefix} + 1));${match%%:*}M"
}

# choose_menu_item SCREEN TEXT
choose_menu_item() {
    send_keys "$1" m
    click_text "$@"
}

# find_process SCREEN NAME: prints the PID of the named process on the screen's terminal.
find_process() { pgrep -x -t "$(tmux display -p -t "$1" '#{pane_tty}' | cut -c6-)" "$2"; }

assert_terminal_restored() {
    assert_equal "$(tmux display -p -t "$1" '#{alternate_on}#{mouse_any_flag}#{cursor_flag}')" 001
}

stop_background_jobs() {
    local job
    tmux kill-server 2>/dev/null || true
    for job in $(jobs -p); do
        kill -CONT "$job" 2>/dev/null && kill "$job" 2>/dev/null && wait "$job"
    done
    return 0
}

# Prints one TAP line for each test. TEST_FILTER selects the tests whose names contain it.
run_tests() {
    local name directory output
    for name in $(compgen -A function test_ | grep -F -- "${TEST_FILTER:-}"); do
        directory=$(mktemp -d)
        (
            cd "$directory" || exit
            export HOME=$directory
            unset XDG_STATE_HOME NO_COLOR COLORTERM TMUX
            trap 'set +e; stop_background_jobs' EXIT
            set -e
            "$name"
        ) >"$directory.log" 2>&1
        case $? in
        0) echo "ok - $name" ;;
        "$SKIP_STATUS") echo "ok - $name # SKIP $(tail -n 1 "$directory.log")" ;;
        *)
            output=$(<"$directory.log")
            printf 'not ok - %s\n# %s\n' "$name" "${output//$'\n'/$'\n# '}"
            ;;
        esac
        rm -rf "$directory" "$directory.log"
    done
}
