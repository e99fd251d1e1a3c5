#!/usr/bin/env bash
# Installing, and whether the help, the man page and the docs agree with the program.
# shellcheck source=tests/support/testing.bash
source "$(dirname "$0")/../support/testing.bash"

list_commands() { bayou --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'; }

extract_options() { grep -oE -- '(^|[^a-z-])--[a-z][a-z-]+' | grep -o -- '--.*' | sort -u; }

# extract_code_blocks LANGUAGE PAGE: prints the code blocks of a page in docs.
extract_code_blocks() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$ROOT/docs/$2"; }

run_documented_script() {
    mkdir -p bin
    # A longer timeout for grade keeps a busy machine from changing a diagnosis.
    # shellcheck disable=SC2016
    printf '#!/bin/bash\n[[ $1 == grade ]] && set -- grade --timeout 60 "${@:2}"\nexec %q "$@"\n' "$BAYOU" >bin/bayou
    chmod +x bin/bayou
    PATH=$PWD/bin:$PATH bash -ec "$1"
}

test_tarball_builds_installs_and_plays_with_its_source_gone() {
    ! is_sanitized || skip_test 'one build of the tarball is enough'
    unset MAKEFLAGS MAKELEVEL MFLAGS BUILD
    local make install_variables=("DESTDIR=$PWD/new root" PREFIX=/opt) installed="$PWD/new root/opt"
    make=$(command -v gmake make | head -n 1)
    "$make" -s -C "$ROOT" dist "BUILD=$PWD"
    tar -xzf bayou-*.tar.gz
    "$make" -s -C bayou-*/ -j 2 install CFLAGS=-O0 "FEATURES=$FEATURES" "${install_variables[@]}"
    rm -r bayou-*/
    [[ -s $installed/share/man/man6/bayou.6 && -s $installed/share/bash-completion/completions/bayou ]]
    diff -r "$ROOT/maps" "$installed/share/bayou/maps"
    open_screen game 80 24 "'$installed/bin/bayou' --map ford"
    wait_for_text game 'q quit'
    send_keys game a
    wait_for_text game 'cost 28.46'

    "$make" -s -C "$ROOT" uninstall "${install_variables[@]}"
    assert_equal "$(find 'new root' -type f)" ''
}

test_help_the_man_page_and_the_docs_name_the_same_commands_and_options() {
    local command
    for command in $(list_commands); do
        bayou "$command" --help
        grep -qE "^\.BI? $command\\b" "$ROOT/docs/bayou.6" || fail_test "the man page lacks $command"
        assert_contains "$(<"$ROOT/docs/commands.md")" "\`$command\`"
    done | cat - <(bayou --help) | extract_options >expected
    assert_contains "$(<expected)" --max-window
    sed 's/\\-/-/g' "$ROOT/docs/bayou.6" | extract_options | diff expected -
    cat "$ROOT/README.md" "$ROOT"/docs/*.md | grep -v systemctl | extract_options |
        diff <(grep -vx -- --version expected) -
    assert_contains "$(head -n 1 "$ROOT/docs/bayou.6")" "Bayou $(bayou --version | cut -d' ' -f2)"
}

test_help_and_the_man_page_list_every_choice() {
    local option choice
    for option in algo heuristic style preset walker charge format; do
        assert_exit_status 2 bayou "$([[ $option == format ]] && echo gen || echo plan)" "--$option" '?'
        for choice in $(sed 's/.* is not one of //' err | tr -d ,); do
            assert_contains "$({ bayou plan --help && bayou gen --help; } | grep -- "^  --$option")" "$choice"
            assert_contains "$(grep -A 1 -F -- "\\-\\-$option \"" "$ROOT/docs/bayou.6")" "$choice"
        done
    done
}

list_completions() {
    local COMP_WORDS=("$BAYOU" "$@") COMP_CWORD=$# COMPREPLY
    _bayou "$BAYOU" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
    echo "${COMPREPLY[*]}"
}

test_completion_offers_commands_options_and_choices() {
    # shellcheck source=src/cli/completion.bash
    source "$ROOT/src/cli/completion.bash"
    assert_equal "$(list_completions ch)" 'check chase'
    assert_equal "$(list_completions --wa)" --walker
    assert_equal "$(list_completions serve --max-w)" --max-window
    assert_equal "$(list_completions plan --algo '')" 'astar ucs bfs greedy jps'
    assert_equal "$(list_completions plan --algo=gr)" --algo=greedy
    assert_equal "$(list_completions plan --algo = gr)" greedy
    touch mamba.txt
    assert_equal "$(list_completions plan --map ma)" 'marsh maze mamba.txt'
    ln -s "$BAYOU" bayou
    # shellcheck disable=SC2088 # completion receives the tilde unexpanded
    assert_equal "$(BAYOU='~/bayou' list_completions plan --alg)" --algo
}

test_examples_in_the_docs_run() {
    require_feature libpng
    require_feature sqlite3
    require_feature jansson
    run_documented_script "$(extract_code_blocks sh commands.md)" >out 2>err
    assert_contains "$(<err)" '100 agree, 0 disagree'
    extract_code_blocks text formats.md | sed '/->/d' >example
    assert_exit_status 0 bayou plan --map example
}

test_transcripts_in_the_teaching_guide_show_the_real_output() {
    cp "$ROOT/tests/integration/cases/grade/solve.py" .
    extract_code_blocks console teaching.md >transcript
    run_documented_script "set +e; $(sed -n 's/^\$ //p' transcript)" >out
    diff <(grep -v '^\$ ' transcript) out
}

test_scripts_in_the_teaching_guide_mark_a_class_and_draw_slides() {
    require_feature jansson
    mkdir -p class/a class/b
    cp "$ROOT/tests/integration/cases/grade/solve.py" .
    cp solve.py class/a
    run_documented_script "set +e; $(extract_code_blocks console teaching.md | grep '> exam.txt' | cut -c 3-)
        $(extract_code_blocks sh teaching.md)" >log 2>err
    assert_equal "$(cut -d, -f 1,4 marks.csv | xargs)" 'submission,diagnosis a,no-decrease-key b,crash'
    assert_equal "$(<err)" 'bayou: warning: b crashed on every map: its program may be missing'
    assert_contains "$(<reports/b.txt)" 'It failed on every map'
    assert_contains "$(<reports/a.txt)" 'keeps the first way'
    assert_equal "$(jq .score results.json)" "$(grep ^a, marks.csv | cut -d, -f 2)"
    assert_exit_status 0 bayou batch --map map.txt --scen answers.scen --check
    assert_contains "$(<slide5.svg)" 'cost 4.00'
}

run_tests
