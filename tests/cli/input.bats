#!/usr/bin/env bats
# What `solve` makes of input as people really save it.
# shellcheck disable=SC2154 # bats sets stderr
load ../common

# fails PRINTF_INPUT ANSWERS MESSAGE: alike on every path, from a file and from a pipe.
fails() {
    printf '%b' "$1" >in
    for path in portable avx2 avx512; do
        ENIGMATIC_CPU=$path run -2 --separate-stderr enigmatic in
        same "$output" "$2"
        same "$stderr" "enigmatic: in:$3"
        ENIGMATIC_CPU=$path run -2 --separate-stderr enigmatic < <(cat in)
        same "$stderr" "enigmatic: <stdin>:$3"
    done
}

@test "loose layout reads as the clean file does" {
    for text in '2\r\n3\r\n1 2 3\r\n1\r\n7\r\n' '2\r3\r1 2 3\r1\r7' '\n\n2\t3 1\n2\n\n 3 1 7 \n\n' \
        '\xef\xbb\xbf2\n3\n1\xc2\xa02 3\n1\n+7\n' '02\n3\n001 2 3\n1\n007\n'; do
        same "$(printf '%b' "$text" | enigmatic --print grundy | xargs)" "0 1"
    done
}

@test "zero cases, zero values, zeros and 64-bit values" {
    same "$(echo 0 | enigmatic)" ""
    same "$(echo 3 0 2 0 0 2 18446744073709551615 18446744073709551614 | enigmatic --print grundy | xargs)" "0 0 1"
}

@test "an answer is not held back while waiting for input" {
    mkfifo questions answers
    enigmatic questions >answers &
    exec 5<answers 4>questions
    printf '2\n1\n1\n' >&4
    read -r -t 10 first <&5
    printf '1\n2\n' >&4
    read -r -t 10 second <&5
    exec 4>&- 5<&-
    wait $!
    same "$first $second" "YES NO"
}

@test "too little or too much input" {
    fails '' '' '1:1: expected the number of cases, found the end of the input'
    fails '2\n1\n1\n' YES '4:1: case 2: expected 2 cases, found the end of the input after 1'
    fails '1\n1000000000\n1 2' '' '3:4: case 1: expected 1000000000 values, found the end of the input after 2'
    fails '1\n1\n1 2\n' YES '3:3: expected the end of the input after 1 case, found "2"'
    fails '1\n1000000001\n' '' '2:1: case 1: n is 1000000001, but a case may have at most 1000000000 values'
}

@test "a bad token is shown, escaped and cut short" {
    fails '2\n1\n1\n2\n4 -3' YES '5:3: case 2: "-3" has a minus sign, but values are 0 or more'
    for token in 1.5 1e9 1,000 five; do
        fails "1\n1\n$token\n" '' "3:1: case 1: \"$token\" is not a whole number in plain digits"
    done
    fails '1 1 \x1b[31m' '' '1:5: case 1: "\x1b[31m" is not a whole number in plain digits'
    fails '1 1 7\0' '' '1:5: case 1: "7\x00" holds a NUL byte; if the file is UTF-16, save it as UTF-8'
    fails '1 1 18446744073709551616' '' '1:5: case 1: "18446744073709551616" is too large: values go up to 18446744073709551615'
}

@test "UTF-16 is named" {
    fails '\xff\xfe1\0\r\0\n\0' '' '1:1: "\xff\xfe1\x00" starts UTF-16 text; save the file as UTF-8'
}

@test "an endless token is refused at once" {
    needs GNU-utilities
    run -2 timeout 10 sh -c 'yes 1 | tr -d "\n" | enigmatic'
    has "$output" "is longer than 64 characters"
}

@test "files that cannot be read or written" {
    needs /dev/full
    refuses "missing: cannot open: No such file" missing
    refuses ".: cannot read: Is a directory" .
    refuses 'a\x1bb: cannot open' $'a\eb'
    run -2 sh -c 'echo 1 1 1 | enigmatic >/dev/full'
    has "$output" "cannot write the output: No space left"
}
