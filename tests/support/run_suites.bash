#!/usr/bin/env bash
# Runs test programs and scripts in parallel, and counts the "ok" and "not ok" lines (TAP) that they
# print. Usage: run_suites.bash SUITE...
set -uo pipefail

MAX_PARALLEL_SUITES=3
SUITE_TIMEOUT_S=900
export CMOCKA_MESSAGE_OUTPUT=TAP

log_directory=$(mktemp -d)
trap 'rm -rf "$log_directory"' EXIT

get_log_path() { echo "$log_directory/${1//\//_}"; }

for suite; do
    while (($(jobs -rp | wc -l) >= MAX_PARALLEL_SUITES)); do wait -n; done
    { timeout $SUITE_TIMEOUT_S "$suite" </dev/null || echo "exit status $?"; } >"$(get_log_path "$suite")" 2>&1 &
done
wait

total_passed=0 total_failed=0
for suite; do
    log=$(get_log_path "$suite")
    passed=$(grep -a '^ok ' "$log" | grep -avc '# SKIP')
    failed=$(grep -ac '^not ok ' "$log")
    # A suite that crashes or times out may print no "not ok" line.
    if ((failed == 0)) && grep -aq '^exit status' "$log"; then failed=1; fi
    ((failed == 0)) || cat -v "$log"
    grep -a '# SKIP' "$log"
    printf '%-24s %3d ok%s\n' "${suite##*/}" "$passed" "$( ((failed == 0)) || echo ", $failed not ok")"
    ((total_passed += passed, total_failed += failed))
done
echo "$total_passed passed, $total_failed failed"
((total_failed == 0 && total_passed > 0))
