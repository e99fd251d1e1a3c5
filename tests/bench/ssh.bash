#!/usr/bin/env bash
# Measures bayou serve on loopback, beside the same game behind OpenSSH's sshd.
# Usage: ssh.bash DRIVER BAYOU. Only root can read the server's memory figures.
# BENCH_CROWDS selects among the large runs: load, rush and watch. They use 24-bit color.
# shellcheck source=tests/support/testing.bash
source "$(dirname "$0")/../support/testing.bash"
set -e
driver=$(realpath "$1")
BAYOU=$(realpath "$2")
directory=$(mktemp -d)
trap 'set +e; stop_background_jobs; rm -rf "$directory"' EXIT
cd "$directory"
# shellcheck disable=SC2031 # not the HOME of a test
export HOME=$directory
ulimit -n 2048

ssh-keygen -q -t ed25519 -N '' -f key
client=(ssh -F /dev/null -o StrictHostKeyChecking=no -o "UserKnownHostsFile=$directory/known"
    -o IdentityAgent=none -o IdentitiesOnly=yes -i key)

# sshd cannot pick a free port, so it binds one that Bayou has just released.
start_server --max-per-address 512
kill "$server"
wait "$server"
((EUID != 0)) || mkdir -p /run/sshd
"$(PATH=$PATH:/usr/sbin command -v sshd)" -D -e -f /dev/null -h "$directory/key" \
    -o "ListenAddress=127.0.0.1:$port" -o "AuthorizedKeysFile=$directory/key.pub" -o StrictModes=no \
    -o PidFile=none -o "ForceCommand=LC_ALL=C.UTF-8 $BAYOU visit --scores $directory/scores" 2>sshd.log &
wait_until grep -q listening sshd.log
sshd_ms=$("$driver" start "${client[@]}" -p "$port" 127.0.0.1)

start_server --max-per-address 512
client+=(-p "$port" 127.0.0.1)
bayou_ms=$("$driver" start "${client[@]}")
awk -v bayou_ms="$bayou_ms" -v sshd_ms="$sshd_ms" 'BEGIN {
    printf "Client start to first frame: %.1f ms, and %.1f ms behind sshd (%.2f of it)\n", bayou_ms, sshd_ms, bayou_ms / sshd_ms }'

echo '256 colors:'
for task in keys bytes; do "$driver" $task "${client[@]}"; done
echo '24-bit color:'
client=(ssh -o SetEnv=COLORTERM=truecolor "${client[@]:1}")
for task in keys bytes; do "$driver" $task "${client[@]}"; done

# Includes the hub's share.
measure_memory() {
    local session_pids smaps_files
    session_pids=$(pgrep -d, -P "$server")
    mapfile -t smaps_files < <(pgrep -P "$server,$session_pids" | sed 's#.*#/proc/&/smaps_rollup#')
    awk '/^Pss:/ { sum += $2; n++ } END { printf "  Memory (PSS) for each visitor: %.2f MB\n", sum * 1.024 / 1000 / int(n / 2) }' \
        "${smaps_files[@]}"
}

run_crowd() {
    "$driver" "$1" "${client[@]}" | while read -r line; do
        if [[ $line != connected ]]; then
            echo "$line"
        elif ((EUID == 0)); then
            measure_memory
        fi
    done
}

# A result that met a locked database is in pending.db until the next write.
check_rush_results() {
    local database result_count room_count
    for database in state/scores/*.db; do
        sqlite3 -readonly "$database" "SELECT id, seed FROM results WHERE mode = 'rush' AND score > 0"
    done | sort -u >results
    result_count=$(wc -l <results) room_count=$(cut -d'|' -f2 results | sort -u | wc -l)
    echo "  $result_count scores stored, from $room_count rooms"
    assert_equal "$result_count $room_count" '300 10'
}

for task in ${BENCH_CROWDS:-load rush watch}; do
    run_crowd "$task"
    [[ $task != rush ]] || check_rush_results
done
