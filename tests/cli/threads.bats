#!/usr/bin/env bats
# The output of `solve` does not depend on --threads.
load ../common

setup_file() {
    enigmatic gen --cases 2 --size 6e5 --grundy 6 >"$BATS_FILE_TMPDIR/large"
}

@test "answers are the same with any number of threads" {
    for threads in 1 2 7; do
        same "$(enigmatic --print grundy --threads $threads "$BATS_FILE_TMPDIR/large" | xargs)" "6 6"
    done
}

@test "error messages are the same with any number of threads" {
    # Both files go wrong in the second case. In the first file, the earlier of two bad tokens counts.
    sed '5s/ / x/300000; 5s/ / y/400000' "$BATS_FILE_TMPDIR/large" >bad_tokens
    head -c 10000000 "$BATS_FILE_TMPDIR/large" >truncated
    for file in bad_tokens truncated; do
        run -2 enigmatic --threads 1 $file
        has "$output" $'YES\nenigmatic: '"$file:5:"
        same "$(enigmatic --threads 2 $file 2>&1)" "$output"
    done
}
