#!/usr/bin/env bash
# Builds Bayou as build/bayou. Installs missing dependencies with apt, and elsewhere names them.
#
#   ./build.bash              build
#   ./build.bash run [ARGS]   build, then play
#   ./build.bash test         build, then run the tests
#   ./build.bash needs GOAL   only install what a goal needs: build, test, lint, bench or fuzz
set -euo pipefail

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
compiler=${CC:-cc}

# Columns: goals, KIND:NAME to look for, Debian package, and an optional library's feature.
list_dependencies() {
    cat <<END
required    program:${compiler%% *}  gcc
required    header:stdio.h           libc6-dev
required    program:make             make
required    header:curses.h          libncurses-dev
optional    program:pkg-config       pkg-config
optional    library:libpng           libpng-dev       pictures
optional    library:sqlite3          libsqlite3-dev   scores
optional    library:jansson          libjansson-dev   JSON
optional    library:libssh           libssh-dev       the ssh server
optional    library:libseccomp       libseccomp-dev   the sandbox, which serve and visit require
test        library:cmocka           libcmocka-dev
test        program:python3          python3
test,bench  program:tmux             tmux
test,bench  program:ssh              openssh-client
test,bench  program:jq               jq
test,bench  program:pgrep            procps
lint        program:clang-format-22  clang-format-22
lint        program:clang-tidy-22    clang-tidy-22
lint        program:shellcheck       shellcheck
fuzz        program:clang-22         clang-22
fuzz        libfuzzer:clang-22       libclang-rt-22-dev
lint,bench  program:c++              g++
lint,bench  header:boost/graph/graph_selectors.hpp  libboost-graph-dev
lint,bench  library:libtcod          libtcod-dev
bench       program:sshd             openssh-server
END
}

log_message() { printf 'build.bash: %s\n' "$*" >&2; }

has_command() { PATH=$PATH:/usr/sbin command -v "$1" >/dev/null; }

# is_installed KIND:NAME
is_installed() {
    local name=${1#*:}
    case $1 in
    program:*) has_command "$name" ;;
    library:*) pkg-config --exists "$name" ;;
    header:*.hpp) c++ -x c++ -E - <<<"#include <$name>" ;;
    header:*) $compiler -E - <<<"#include <$name>" ;;
    libfuzzer:*) compgen -G "$("$name" -print-resource-dir)/lib/*/libclang_rt.fuzzer*" ;;
    esac >/dev/null 2>&1
}

# list_missing GOAL...: prints "NAME PACKAGE FEATURE" for each dependency that is not installed.
list_missing() {
    local goals probe package feature goal
    while read -r goals probe package feature; do
        for goal; do
            if [[ ,$goals, == *,$goal,* ]]; then
                is_installed "$probe" || echo "${probe#*:} $package $feature"
                break
            fi
        done
    done < <(list_dependencies)
}

# Uses sudo if it is not run as root. Without a terminal, sudo must not prompt for a password.
install_packages() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    has_command apt-get || return 1
    if ((EUID != 0)); then
        has_command sudo || return 1
        if [[ -t 0 && -t 2 ]]; then
            as_root=(sudo "${as_root[@]}")
        else
            as_root=(sudo -n "${as_root[@]}")
        fi
        "${as_root[@]}" true || return 1
    fi
    log_message "installing $*"
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" apt-get install -qq -y --no-install-recommends "$@" >&2 </dev/null
}

# install_dependencies [GOAL...]: exits if anything but an optional library remains missing.
install_dependencies() {
    local packages name package feature failure_record=$root/build/failed-packages
    mapfile -t packages < <(list_missing required optional "$@" | cut -d' ' -f2)
    ((${#packages[@]} > 0)) || return 0

    # After one failure, a plain rebuild does not prompt again for the same packages.
    if (($# > 0)) || [[ ! -x $root/build/bayou ]] || ! grep -qsxF "${packages[*]}" "$failure_record"; then
        install_packages "${packages[@]}" && return
        mkdir -p "$root/build"
        echo "${packages[*]}" >"$failure_record"
    fi
    while read -r name package feature; do
        log_message "$name is missing (Debian package $package)${feature:+: building without $feature}"
    done < <(list_missing required optional "$@")
    [[ -z $(list_missing required "$@") ]] || exit 1
}

run_make() { make -s -C "$root" --no-print-directory "$@"; }

# build_target TARGET [GOAL]: rejects an old compiler before it installs anything.
build_target() {
    if has_command make && has_command "${compiler%% *}"; then
        run_make check-compiler
    fi
    install_dependencies "${@:2}"
    [[ -x $root/build/bayou ]] || log_message building
    run_make -j "$(getconf _NPROCESSORS_ONLN)" "$1"
}

case ${1:-build} in
build) build_target all ;;
run)
    build_target all >&2
    exec "$root/build/bayou" "${@:2}"
    ;;
test) build_target test test ;;
needs) install_dependencies "${@:2}" ;;
-h | --help) sed -n '2,7s/^# \{0,1\}//p' "${BASH_SOURCE[0]}" ;;
*)
    log_message "unknown command '$1': use run, test or needs, or no command to build"
    exit 2
    ;;
esac
