#!/usr/bin/env bats
# How `solve` reads input in the formats that people really save, and how it reports bad input.
# shellcheck disable=SC2154 # bats sets stderr
load ../common

# rejects_input INPUT ANSWERS MESSAGE: `solve` prints ANSWERS and then fails with MESSAGE. The message
# must be the same on every code path, for a file and for a pipe. INPUT may have printf escapes.
rejects_input() {
    local input=$1 answers=$2 message=$3
    printf '%b' "$input" >in
    for path in portable avx2 avx512; do
        ENIGMATIC_CPU=$path run -2 --separate-stderr enigmatic in
        same "$output" "$answers"
        same "$stderr" "enigmatic: in:$message"
        ENIGMATIC_CPU=$path run -2 --separate-stderr enigmatic < <(cat in)
        same "$stderr" "enigmatic: <stdin>:$message"
    done
}

@test "line endings, spacing, a byte-order mark, plus signs and leading zeros do not change the answers" {
    for text in '2\r\n3\r\n1 2 3\r\n1\r\n7\r\n' '2\r3\r1 2 3\r1\r7' '\n\n2\t3 1\n2\n\n 3 1 7 \n\n' \
        '\xef\xbb\xbf2\n3\n1\xc2\xa02 3\n1\n+7\n' '02\n3\n001 2 3\n1\n007\n'; do
        same "$(printf '%b' "$text" | enigmatic --print grundy | xargs)" "0 1"
    done
}

@test "t = 0, n = 0, values of 0 and 64-bit values are accepted" {
    same "$(echo 0 | enigmatic)" ""
    same "$(echo 3 0 2 0 0 2 18446744073709551615 18446744073709551614 | enigmatic --print grundy | xargs)" "0 0 1"
}

@test "an answer is not held back while waiting for input" {
    mkfifo cases answers
    enigmatic cases >answers &
    exec 5<answers 4>cases
    printf '2\n1\n1\n' >&4
    read -r -t 10 first <&5
    printf '1\n2\n' >&4
    read -r -t 10 second <&5
    exec 4>&- 5<&-
    wait $!
    same "$first $second" "YES NO"
}

@test "missing or extra input is an error" {
    rejects_input '' '' '1:1: expected the number of cases, found the end of the input'
    rejects_input '2\n1\n1\n' YES '4:1: case 2: expected 2 cases, found the end of the input after 1'
    rejects_input '1\n1000000000\n1 2' '' '3:4: case 1: expected 1000000000 values, found the end of the input after 2'
    rejects_input '1\n1\n1 2\n' YES '3:3: expected the end of the input after 1 case, found "2"'
    rejects_input '1\n1000000001\n' '' '2:1: case 1: n is 1000000001, but a case may have at most 1000000000 values'
}

@test "a bad token is shown escaped, with the reason" {
    rejects_input '2\n1\n1\n2\n4 -3' YES '5:3: case 2: "-3" has a minus sign, but values are 0 or more'
    for token in 1.5 1e9 1,000 five; do
        rejects_input "1\n1\n$token\n" '' "3:1: case 1: \"$token\" is not a whole number in plain digits"
    done
    rejects_input '1 1 \x1b[31m' '' '1:5: case 1: "\x1b[31m" is not a whole number in plain digits'
    rejects_input '1 1 7\0' '' '1:5: case 1: "7\x00" contains a NUL byte; if the file is UTF-16, save it as UTF-8'
    rejects_input '1 1 18446744073709551616' '' '1:5: case 1: "18446744073709551616" is too large: the maximum value is 18446744073709551615'
}

@test "the error for a UTF-16 file names the encoding" {
    rejects_input '\xff\xfe1\0\r\0\n\0' '' '1:1: "\xff\xfe1\x00" looks like the start of a UTF-16 file; save the file as UTF-8'
}

@test "an endless token is rejected at once" {
    needs GNU-utilities
    run -2 timeout 10 sh -c 'yes 1 | tr -d "\n" | enigmatic'
    has "$output" "is longer than 64 characters"
}

@test "a file that cannot be read or written is an error" {
    needs /dev/full
    refuses "missing: cannot open: No such file" missing
    refuses ".: cannot read: Is a directory" .
    refuses 'a\x1bb: cannot open' $'a\eb'
    run -2 sh -c 'echo 1 1 1 | enigmatic >/dev/full'
    has "$output" "cannot write the output: No space left"
}
