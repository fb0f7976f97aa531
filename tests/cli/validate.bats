#!/usr/bin/env bats
# Tests of `enigmatic validate`.
load ../common

# rejects INPUT MESSAGE: validate exits 1 with this message. INPUT may hold printf escapes.
rejects() {
    printf '%b' "$1" >in
    run -1 enigmatic validate in
    same "$output" "enigmatic: in:$2"
}

@test "input at the limits is valid" {
    same "$(enigmatic gen --cases 1e4 --size 30 --shape limits | enigmatic validate)" valid
}

@test "any departure from the exact format is an error" {
    rejects '' '1:1: expected t, found the end of the input'
    rejects '1\r\n1\r\n1\r\n' '1:2: expected a line end after t, found a carriage return; lines must end in LF alone'
    rejects '\xef\xbb\xbf1\n1\n1\n' '1:1: expected t, found a byte-order mark'
    rejects '1\n2 1 2\n' '2:2: case 1: expected a line end after n, found a space'
    rejects '1\n2\n1  2\n' '3:3: case 1: expected a value, found a space'
    rejects '1\n2\n1\t2\n' '3:2: case 1: expected a space and another value, found a tab'
    rejects '1\n2\n1\xc2\xa02\n' '3:1: case 1: "1\xc2\xa02" holds a no-break space'
    rejects '1\n2\n1\n2\n' '3:2: case 1: expected a space and another value, found a line end'
    rejects '1\n1\n1 \n' '3:2: case 1: expected a line end after the n values, found a space'
    rejects '1\n1\n1' '3:2: case 1: expected a line end after the n values, found the end of the input'
    rejects '1\n1\n1\n\n' '4:1: expected the end of the input after the last case, found a line end'
    rejects '2\n1\n1\n' '4:1: case 2: expected n, found the end of the input'
}

@test "numbers must be in plain digits and within the limits" {
    rejects '1\n1\n+1\n' '3:1: case 1: "+1" has a sign'
    rejects '1\n1\n01\n' '3:1: case 1: "01" has a leading zero'
    rejects '1\n1\n0\n' '3:1: case 1: a value must be from 1 to 1000000000, found "0"'
    rejects '1\n2\n1 1000000001\n' '3:3: case 1: a value must be from 1 to 1000000000, found "1000000001"'
    rejects '10001\n' '1:1: t must be from 1 to 10000, found "10001"'
    rejects '1\n0\n\n' '2:1: case 1: n must be from 1 to 300000, found "0"'
    rejects '2\n1\n1\n300000\n' '4:1: case 2: the sum of n over all cases must be at most 300000'
}

@test "a file that cannot be read gives status 2, not 1" {
    refuses "cannot read" validate .
}
