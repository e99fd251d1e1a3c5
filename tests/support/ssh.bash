# Sourced by the tests that connect OpenSSH clients to `bayou serve` on loopback.
# shellcheck shell=bash
# shellcheck source=tests/support/testing.bash
source "$(dirname "${BASH_SOURCE[0]}")/testing.bash"

CLIENT=(ssh -F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null
    -o LogLevel=INFO -o IdentityAgent=none -o IdentitiesOnly=yes -o IdentityFile=none)

# connect_visitor SCREEN [CLIENT_OPTIONS] [USER]: returns after the game's first frame.
connect_visitor() {
    open_screen "$1" 80 24 "${CLIENT[*]} -p $port -l ${3:-$1} ${2:-} 127.0.0.1"
    wait_for_text "$1" 'q quit'
}

wait_for_log() { wait_until grep -qF -- "$1" log; }

find_hub() { pgrep -x -P "$server" bayou-hub; }
