#!/usr/bin/env bats
# The files to submit, and the problem package.
load common

PACKAGE=$BATS_FILE_TMPDIR/enigmaticgame

setup_file() {
    "$ROOT/contest/build-package" enigmatic "$BATS_FILE_TMPDIR"
}

# Sets `program` to the command that runs a submission.
prepare() {
    program=(./program)
    case $1 in
    *.py) program=(python3 "$1") ;;
    *.cc) g++ -O2 "$1" -o program ;;
    *.c) cc -std=c11 -pedantic -Wall -Wextra -Werror -O2 "$1" -o program ;;
    esac
}

# The verdict of the first test that `program` fails, as the name of a folder of submissions.
judge() {
    for input in "$PACKAGE"/data/*/*.in; do
        timeout "$1" "${program[@]}" <"$input" >output 2>/dev/null && status=0 || status=$?
        case $status in
        0) cmp -s output "${input%.in}.ans" || { echo wrong_answer && return; } ;;
        124) echo time_limit_exceeded && return ;;
        *) echo run_time_error && return ;;
        esac
    done
    echo accepted
}

# check_submissions FOLDER SECONDS STRESS_STATUS STRESS_HEADLINE
check_submissions() {
    for file in "$PACKAGE/submissions/$1"/*; do
        echo "$file"
        prepare "$file"
        same "$(judge "$2")" "$1"
        run "-$3" enigmatic stress --time-limit "$2" --shrink-time 0.2 -- "${program[@]}"
        has "${lines[0]}" "$4"
    done
}

# Only the slow solutions get the real time limit, so that a busy machine changes no verdict.
@test "the right solutions pass the package and stress" {
    check_submissions accepted 30 0 PASSED
}

@test "each wrong solution gets its verdict from the package and from stress" {
    check_submissions wrong_answer 30 1 "WRONG ANSWER"
    check_submissions run_time_error 30 1 CRASH
    check_submissions time_limit_exceeded "$(cat "$PACKAGE/.timelimit")" 1 TIME-OUT
    [ "$(find "$PACKAGE/submissions" -type f -not -path '*/accepted/*' | wc -l)" -ge 8 ]
}

@test "state that is not reset shrinks to two cases" {
    run -1 enigmatic stress --save found --shrink-time 60 -- python3 "$ROOT/contest/wrong/wrong_answer/stale_xor.py"
    same "$(xargs <found)" "2 1 1 1 1"
}

@test "the package's validator takes every test, and refuses a bad one" {
    prepare "$PACKAGE/input_validators/validate.c"
    for input in "$PACKAGE"/data/*/*.in; do
        run -42 ./program <"$input"
    done
    run -43 ./program <<<$'1\n1\n0'
}

@test "the zip and the flat folder are laid out as judges expect" {
    unzip -q "$PACKAGE.zip"
    diff -r . "$PACKAGE"
    ls problem.yaml .timelimit problem.txt problem_statement/problem.en.tex
    run -1 grep -F "\\" problem.txt
    [ "$(find data/secret -name '*.in' | wc -l)" -ge 20 ]
    same "$(find "$BATS_FILE_TMPDIR/tests" -type f | sed 's/.*\.//' | sort | uniq -c | xargs)" "25 in 25 out"
}
