#!/usr/bin/env bats
# Under `ulimit -v`, where the sanitizers cannot run.
load ../common

setup() {
    needs /proc # that is, Linux: other systems may not keep to the limit
    cd "$BATS_TEST_TMPDIR" || return
}

# within KIB SHELL_COMMAND
within() {
    bash -c "ulimit -v $1 && $2"
}

@test "contest input needs under 256 MiB of address space" {
    enigmatic gen --size 3e5 --answer no >in
    same "$(within 262144 'enigmatic --threads 64 in')" NO
    same "$(within 262144 'enigmatic --print move in')" NO
}

@test "memory follows the largest case, not the file or a header" {
    enigmatic gen --cases 100 --size 1e5 --answer no >in
    same "$(within 32768 'enigmatic in' | uniq -c | xargs)" "100 NO"
    for options in "--print move" "--threads 32" "--method search"; do
        run -2 within 32768 "echo 1 1000000000 1 2 3 | enigmatic $options"
        has "$output" "found the end of the input after 3"
    done
    { echo 1 1000000000 && seq 500000; } >short # enough to be put in buckets
    for kib in 32768 262144; do
        run -2 within $kib 'enigmatic --threads 32 short'
        has "$output" "found the end of the input after 500000"
    done
}

@test "more memory or more threads never make it fail" {
    enigmatic gen --size 2e7 --answer no >in
    for mib in 120 170 220 280 340 500; do
        for threads in 1 2 7; do
            same "$(within $((mib * 1024)) "enigmatic --threads $threads in")" NO
        done
    done
}

@test "a long game keeps its moves, not its positions" {
    yes 1000000000 | head -n 20000 >values
    yes '1 2000000000 0' | head -n 500 >moves
    same "$(within 32768 "enigmatic play \$(cat values) <moves" | grep -c 'I play')" 500
}

@test "running out of memory is an error" {
    enigmatic gen --size 1e7 >in
    for command in "--threads 1 in" "--threads 2 in" "--print move in" "explain --input in" "gen --size 1e8"; do
        run -2 within 40000 "enigmatic $command"
        has "$output" "out of memory"
    done
}

@test "the search stays in bounded memory" {
    run -2 within 262144 'echo 1 1 1000000000 | enigmatic --method search'
    has "$output" "past the budget"
}
