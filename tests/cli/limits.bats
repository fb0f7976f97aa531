#!/usr/bin/env bats
# Under `ulimit -v`, where the sanitizers cannot run.
load common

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
    run -2 within 32768 'echo 1 1000000000 1 2 3 | enigmatic --print move'
    has "$output" "found the end of the input after 3"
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
