#!/usr/bin/env bats
# Tests of `enigmatic gen`.
load ../common

SHAPES="uniform few equal consecutive sorted reversed skewed limits high-bits low-bits"

@test "every shape is valid contest input, with the requested answer" {
    for shape in $SHAPES; do
        for answer in yes no; do
            enigmatic gen --shape "$shape" --answer $answer --cases 3 --size 1e3 >in
            enigmatic validate in
            same "$(enigmatic in | uniq -c | xargs)" "3 ${answer^^}"
        done
    done
}

@test "mixed answers are half and half; a Grundy value is exact" {
    same "$(enigmatic gen --cases 100 | enigmatic | sort | uniq -c | xargs)" "50 NO 50 YES"
    same "$(enigmatic gen --size 3e5 --grundy 524287 | enigmatic --print grundy)" 524287
    same "$(enigmatic gen --game staircase --grundy 12345 | enigmatic --game staircase --print grundy)" 12345
    same "$(enigmatic gen --max 1 --size 2)" $'1\n2\n1 1'
}

@test "the bytes for a seed never change" {
    needs sha256sum
    "$ROOT/tests/gen-hashes" enigmatic | diff "$ROOT/tests/golden/gen.txt" -
}

@test "an impossible request says why" {
    refuses "when every value is 1, the answer is YES" gen --max 1 --answer no
    refuses "when every value is 1, the answer is YES" gen --max 1 --answer mixed
    refuses "no more binary digits than n" gen --size 7 --grundy 8
    refuses "a single value is a single heap" gen --game staircase --size 1 --answer no
    refuses "--grundy cannot be combined with --answer or --misere" gen --grundy 1 --misere
    refuses "--size takes a whole number from 1" gen --size 1.25e1
}

@test "gen stops when the disk is full" {
    needs /dev/full
    run -2 sh -c 'enigmatic gen --cases 1e12 >/dev/full'
    has "$output" "cannot write the output"
}
