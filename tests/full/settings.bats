#!/usr/bin/env bats
# The package follows its settings, and a bad one leaves the last good package whole.
load ../common

# shellcheck disable=SC2016 # it is to stay text
AWKWARD='Zoë'\''s #1: $(x) `y` 50% & a_b {c} \d ~^ "e" <<f>> --g'
OUT=$BATS_FILE_TMPDIR/out

# package [handouts] NAME=VALUE...
package() {
    local kind=
    [ "${1:-}" != handouts ] || { kind=$1 && shift; }
    env ZIP_LEVEL=0 HACKS=no "$@" "$ROOT/contest/build-package" enigmatic "$OUT" ${kind:+"$kind"}
}

# is_refused WORDS ARGUMENT...
is_refused() {
    before=$(ls -lAR "$OUT"/*)
    run -2 package "${@:2}"
    has "$output" "$1"
    same "$(ls -lAR "$OUT"/*)" "$before"
    [ ! -e "$OUT/.draft" ]
}

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    mkdir 'my tests'
    printf '\xef\xbb\xbf1\r\n4\r\n3 5  5 8' >'my tests/a b.in'
    package handouts "TITLE=$AWKWARD" TIME_LIMIT=1.5 MEMORY_LIMIT=1024 SEED=7 'TESTS=my tests'
}

@test "make hands each setting on as it was typed" {
    printf 'show:\n\t@printenv TITLE TESTS\n' >show.mk
    same "$(make -s -C "$ROOT" -f Makefile -f "$PWD/show.mk" show "TITLE=$AWKWARD" 'TESTS=a b')" "$AWKWARD"$'\na b'
}

@test "the title and the limits reach every file" {
    cd "$OUT/enigmaticgame"
    same "$(head -n 1 problem.yaml)" "name: '${AWKWARD//\'/\'\'}'"
    same "$(tail -n 1 problem.yaml) $(cat .timelimit)" "  memory: 1024 1.5"
    same "$(head -n 3 problem.txt)" "== $AWKWARD =="$'\n\n1.5 seconds, 1024 MB'
    for pdf in problem.pdf ../editorial.pdf; do
        text=$(pdftotext $pdf - | tr -s ' \n' '  ' | sed "s/’/'/g")
        has "$text" "$AWKWARD"
        has "$text" "1.5 seconds, 1024 MB"
        lacks "$text" Arrays.sort
    done
    has "$(unzip -l ../enigmaticgame.zip)" problem.pdf
}

@test "so do the seed, the coach's tests, and the lack of hacks" {
    cd "$OUT/enigmaticgame"
    same "$(cat data/secret/*-own.in data/secret/*-own.ans)" $'1\n4\n3 5 5 8\nYES'
    has "$(cat data/secret/*-own.desc)" "a b.in"
    run -1 grep -F "$(grep tiny.in "$ROOT/contest/package/hashes")" ../hashes
    lacks "$(ls data/secret)" hash
    same "$(cd submissions && echo time_limit_exceeded/* run_time_error/*)" \
        "time_limit_exceeded/quadratic.py time_limit_exceeded/row_by_row.py run_time_error/small_array.py"
}

@test "a bad setting is named" {
    for setting in TIME_LIMIT=0 TIME_LIMIT=2s MEMORY_LIMIT=1.5 SEED=x SEED=99999999999999999999 HACKS=maybe \
        TESTS=missing TESTS=. $'TITLE=a\nb' $'TITLE=\xff' 'TITLE= ' "TESTS=$OUT/tests"; do
        is_refused "${setting%%=*}" "$setting"
    done
    is_refused 'TeX cannot set the TITLE "Игра"' handouts TITLE=Игра
    echo 1 1 0 >zero.in
    is_refused 'zero.in: case 1: a value must be from 1' TESTS=.
}

@test "a test that was added by hand is not lost" {
    touch "$OUT/enigmaticgame/data/secret/mine.in"
    is_refused "mine.in is not ours"
}
