#!/usr/bin/env bats
load ../common

setup_file() {
    enigmatic gen --cases 2 --size 6e5 --grundy 6 >"$BATS_FILE_TMPDIR/large"
}

@test "answers are the same with any number of threads" {
    for threads in 1 2 7; do
        same "$(enigmatic --print grundy --threads $threads "$BATS_FILE_TMPDIR/large" | xargs)" "6 6"
    done
}

@test "so are messages" {
    sed '5s/ / x/300000; 5s/ / y/400000' "$BATS_FILE_TMPDIR/large" >bad
    head -c 10000000 "$BATS_FILE_TMPDIR/large" >short
    for file in bad short; do
        run -2 enigmatic --threads 1 $file
        has "$output" $'YES\nenigmatic: '"$file:5:"
        same "$(enigmatic --threads 2 $file 2>&1)" "$output"
    done
}
