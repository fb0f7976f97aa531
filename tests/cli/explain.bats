#!/usr/bin/env bats
# Tests of `enigmatic explain`.
load ../common

# matches_golden NAME ARGUMENT...: explain prints exactly tests/golden/explain-NAME.
matches_golden() {
    local name=$1
    shift
    enigmatic explain "$@" | diff "$ROOT/tests/golden/explain-$name" -
}

@test "the text and the JSON match the golden files" {
    matches_golden winning.txt 3 5 5 8
    matches_golden folded.txt 2 1000000000
    matches_golden staircase.txt --game staircase 2 3 7 8 8 8 11
    matches_golden misere.txt --misere 0 0 2
    matches_golden winning.json --json 3 5 5 8
    matches_golden staircase-misere.json --json --game staircase --misere 0 18446744073709551615
    enigmatic gen --size 3e5 --answer yes | matches_golden large.txt --input -
}

@test "an array may be pasted, or taken from a case of an input" {
    matches_golden winning.txt "[8, 5, 3, 5]"
    matches_golden winning.txt [8, 5, 3, 5]
    matches_golden winning.txt 8,5,3,5
    printf '2\r\n1\r\n1\r\n4\r\n8 5 3 5\r\n' | matches_golden winning.txt --input - --case 2
}

@test "--case reads up to the chosen case, and no further" {
    echo 4 1 7 4 8 5 3 5 1 oops >in
    matches_golden winning.txt --input in --case 2
    has "$(enigmatic explain --input in)" $'Sorted: 7\n'
    refuses 'case 3: "oops"' explain --input in --case 4
    refuses "--case needs --input" explain --case 2 1 2
}

@test "JSON lists everything, and the SVG stays small and well formed" {
    enigmatic gen --size 3e5 --answer yes >in
    enigmatic explain --input in --json --svg picture.svg >out.json
    same "$(python3 -c '
import json, xml.dom.minidom
xml.dom.minidom.parse("picture.svg")
found = json.load(open("out.json"))
print(found["verdict"], len(found["sorted"]), len(found["winning_moves"]))')" "YES 300000 37851"
    [ "$(wc -c <picture.svg)" -lt 500000 ]
}

@test "it shows how the xor gives the move, in each game and convention" {
    has "$(enigmatic explain --game staircase 4 5 6)" "4 xor 5 = 1, so shrink a heap of 4 to 1."
    has "$(enigmatic explain --game staircase 9 10 11 13)" "1 xor 3 = 2, so grow a heap of 1 to 2."
    has "$(enigmatic explain --misere 1 2)" "No other heap is above 1, so cut a row of 2 to 0."
}

@test "a move in the middle of a long array is marked, and what it changes is shown" {
    # shellcheck disable=SC2046 # each value is an argument
    run -0 enigmatic explain --game staircase --svg picture.svg $(seq 1 24) 1000 $(seq 2000 2024)
    has "$output" " xx "
    has "$(cat picture.svg)" 'class="taken"'
    has "$output" "It leaves 1 (23 more) 1000 1000 2001 (22 more) 2024"
}

@test "a case with no values is lost" {
    printf '1\n0\n' >in
    has "$(enigmatic explain --input in --svg picture.svg)" "NO: the first player loses, because there is no move."
    has "$(enigmatic explain --input in --json --game staircase)" '"NO"'
}

@test "a position with no cells has no move" {
    has "$(enigmatic explain 0 0)" "NO: the first player loses, because there is no move."
    has "$(enigmatic explain --misere --svg picture.svg '[]')" "YES: the first player wins, because there is no move."
}

@test "colour shows on a terminal, unless NO_COLOR is set" {
    needs util-linux
    has "$(NO_COLOR='' in_terminal 'enigmatic explain 1')" $'\e[1;32mYES'
    same "$(NO_COLOR=1 in_terminal 'enigmatic explain 1' | tr -d '\r')" "$(enigmatic explain 1)"
}

@test "bad values and options are refused" {
    needs /dev/full
    echo 1 2 1 2 3 >in
    refuses "give either some values or --input" explain
    refuses "minus sign" explain 1 -3
    refuses '"\x1bc" is not a whole number' explain $'\ec'
    refuses "there is no case 2: the input has 1 case" explain --input in --case 2
    refuses "in:1:9: expected the end of the input" explain --input in
    refuses "no/picture.svg: cannot write" explain --svg no/picture.svg 1
    refuses "/dev/full: cannot write" explain --svg /dev/full 1
}
