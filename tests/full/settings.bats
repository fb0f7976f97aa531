#!/usr/bin/env bats
# Tests that the problem package follows its settings, and that a refused build changes nothing.
load ../common

# shellcheck disable=SC2016 # nothing in the title may be expanded
AWKWARD_TITLE='Zoë'\''s #1: $(x) `y` 50% & a_b {c} \d ~^ "e" <<f>> --g'
# shellcheck disable=SC2016
TESTS_FOLDER='my $(x) '\''own'\'' \t tests'
OUT=$BATS_FILE_TMPDIR/out

# build_package [handouts] NAME=VALUE...
build_package() {
    local handouts=
    if [ "${1:-}" = handouts ]; then
        handouts=$1
        shift
    fi
    env ZIP_LEVEL=0 HACKS=no "$@" "$ROOT/contest/build-package" enigmatic "$OUT" ${handouts:+"$handouts"}
}

# is_refused MESSAGE_PART ARGUMENT...: The build must fail with this message, and change no file.
is_refused() {
    before=$(ls -lAR "$OUT"/*)
    run -2 build_package "${@:2}"
    has "$output" "$1"
    same "$(ls -lAR "$OUT"/*)" "$before"
    [ ! -e "$OUT/.staging" ]
}

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    mkdir -p "$TESTS_FOLDER/more"
    touch "$TESTS_FOLDER"/{03.txt,04.IN,mine.ans,.hidden.in,more/05.in}
    printf '\xef\xbb\xbf1\r\n4\r\n3 5  5 8' >"$TESTS_FOLDER/a b.in"
    build_package handouts "TITLE=$AWKWARD_TITLE" TIME_LIMIT=1.5 MEMORY_LIMIT=1024 SEED=7 "TESTS=$TESTS_FOLDER" >log 2>&1
}

@test "the title and the limits reach every file" {
    cd "$OUT/enigmaticgame"
    same "$(head -n 1 problem.yaml)" "name: '${AWKWARD_TITLE//\'/\'\'}'"
    same "$(tail -n 1 problem.yaml) $(cat .timelimit)" "  memory: 1024 1.5"
    same "$(head -n 3 problem.txt)" "== $AWKWARD_TITLE =="$'\n\n1.5 seconds, 1024 MB'
    for pdf in problem.pdf ../editorial.pdf; do
        text=$(pdftotext $pdf - | tr -s ' \n' '  ' | sed "s/’/'/g")
        has "$text" "$AWKWARD_TITLE"
        has "$text" "1.5 seconds, 1024 MB"
        lacks "$text" Arrays.sort
    done
    has "$(unzip -l ../enigmaticgame.zip)" problem.pdf
}

@test "SEED, TESTS and HACKS decide which tests and wrong solutions are included" {
    cd "$OUT/enigmaticgame"
    same "$(cat data/secret/*-own.in data/secret/*-own.ans)" $'1\n4\n3 5 5 8\nYES'
    has "$(cat data/secret/*-own.desc)" "a b.in"
    run -1 grep -F "$(grep tiny.in "$ROOT/contest/package/hashes")" ../hashes
    lacks "$(ls data/secret)" hash
    same "$(cd submissions && echo time_limit_exceeded/* run_time_error/*)" \
        "time_limit_exceeded/quadratic.py time_limit_exceeded/row_by_row.py run_time_error/small_array.py"
}

@test "a bad setting is refused, and the message names it" {
    mkdir $'a\eb'
    echo 1 1 1 >$'a\eb/1.in'
    for setting in TIME_LIMIT=0 TIME_LIMIT=2s MEMORY_LIMIT=1.5 SEED=x SEED=99999999999999999999 HACKS=maybe \
        TESTS=missing TESTS=. $'TITLE=a\nb' $'TITLE=\xff' 'TITLE= ' "TESTS=$OUT/tests" $'TESTS=a\eb'; do
        is_refused "${setting%%=*}" "$setting"
    done
    is_refused 'TeX cannot typeset the TITLE "Игра"' handouts TITLE=Игра
    echo 1 1 0 >zero.in
    is_refused 'zero.in: case 1: a value must be from 1' TESTS=.
}

@test "the files in TESTS that are not used are named" {
    same "$(sed -n 's/^package: not used: my .* tests\/\(.*\)\. Only.*/\1/p' "$BATS_FILE_TMPDIR/log" | LC_ALL=C sort | xargs)" \
        ".hidden.in 03.txt 04.IN mine.ans more"
}

@test "the build ends with stress commands that match its settings, and that can be pasted" {
    mapfile -t commands < <(tail -n 3 "$BATS_FILE_TMPDIR/log" | grep ' stress ')
    local arguments
    eval "arguments=(${commands[0]})"
    same "${arguments[*]:1}" "stress --time-limit 1.5 --memory-limit 1024 --seed 7 --no-hacks submissions/"
    eval "arguments=(${commands[1]})"
    same "$(printf '[%s]' "${arguments[@]:1}")" "[stress][--time-limit][1.5][--memory-limit][1024][--input][$TESTS_FOLDER][submissions/]"

    cd "$BATS_FILE_TMPDIR"
    mkdir submissions
    printf 'input()\nprint("YES")\n' >submissions/anna.py
    run -1 sh -c "${commands[0]}"
    run -0 sh -c "${commands[1]}"
    has "$output" PASSED
}

@test "a memory limit that leaves Java no heap on DOMjudge drops the Java solution, with a warning" {
    # A stand-in for write_tests writes one small test, because the real tests take 150 MB.
    ln -s "$(command -v enigmatic)" .
    # shellcheck disable=SC2016 # the stand-in expands its own variables
    stand_in write_tests 'printf "1\n1\n1\n" >"$1/001-small.in"'

    SEED=2 MEMORY_LIMIT=129 run -0 "$ROOT/contest/build-package" ./enigmatic out
    lacks "$output" Java
    has "$(unzip -Z1 out/enigmaticgame.zip)" accepted/Solution.java
    for megabytes in 128 64; do
        SEED=2 MEMORY_LIMIT=$megabytes run -0 --separate-stderr "$ROOT/contest/build-package" ./enigmatic out
        # shellcheck disable=SC2154 # bats sets stderr
        has "$stderr" "MEMORY_LIMIT=$megabytes leaves Java no heap on DOMjudge"
        same "$(cd out/enigmaticgame/submissions/accepted && LC_ALL=C && echo *)" "solution.c solution.cc solution.py"
        lacks "$(unzip -Z1 out/enigmaticgame.zip)" .java
    done
}
