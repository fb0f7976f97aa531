#!/usr/bin/env bats
# How the commands behave when `ulimit -v` limits their address space. A sanitizer build cannot
# start under such a limit, so these tests run only on the ordinary build.
load ../common

setup() {
    needs /proc # Linux only, because other systems may not enforce the limit
    cd "$BATS_TEST_TMPDIR" || return
}

# with_address_limit KIB SHELL_COMMAND
with_address_limit() {
    bash -c "ulimit -v $1 && $2"
}

@test "contest input needs under 256 MiB of address space" {
    enigmatic gen --size 3e5 --answer no >in
    same "$(with_address_limit 262144 'enigmatic --threads 64 in')" NO
    same "$(with_address_limit 262144 'enigmatic --print move in')" NO
}

@test "memory use depends on the largest case, not on the file size or a declared length" {
    enigmatic gen --cases 100 --size 1e5 --answer no >in
    same "$(with_address_limit 32768 'enigmatic in' | uniq -c | xargs)" "100 NO"
    for options in "--print move" "--threads 32" "--method search"; do
        run -2 with_address_limit 32768 "echo 1 1000000000 1 2 3 | enigmatic $options"
        has "$output" "found the end of the input after 3"
    done
    { echo 1 1000000000 && seq 500000; } >truncated # enough values for the solver to use buckets
    for kib in 32768 262144; do
        run -2 with_address_limit $kib 'enigmatic --threads 32 truncated'
        has "$output" "found the end of the input after 500000"
    done
}

@test "a higher limit or more threads never make the solver fail" {
    enigmatic gen --size 2e7 --answer no >in
    for mib in 120 170 220 280 340 500; do
        for threads in 1 2 7; do
            same "$(with_address_limit $((mib * 1024)) "enigmatic --threads $threads in")" NO
        done
    done
}

@test "play stores the moves of a long game, not every position" {
    yes 1000000000 | head -n 20000 >values
    yes '1 2000000000 0' | head -n 500 >moves
    same "$(with_address_limit 32768 "enigmatic play \$(cat values) <moves" | grep -c 'I play')" 500
}

@test "running out of memory is an error" {
    enigmatic gen --size 1e7 >in
    for command in "--threads 1 in" "--threads 2 in" "--print move in" "explain --input in" "gen --size 1e8"; do
        run -2 with_address_limit 40000 "enigmatic $command"
        has "$output" "out of memory"
    done
}

@test "--method search gives up before it runs out of memory" {
    run -2 with_address_limit 262144 'echo 1 1 1000000000 | enigmatic --method search'
    has "$output" "too large for exhaustive search"
}
