#!/usr/bin/env bats
# The conditions under which `stress` runs a program. A sleep here stands for any delay.
# shellcheck disable=SC2016 # the suspects are shell scripts in quotes
load ../common

@test "standard input is a regular file, and the stack is 256 MB" {
    passes_on_one_input -- sh -c '[ -f /dev/stdin ] && [ $(ulimit -s) = 262144 ] && enigmatic'
}

@test "a stack that the system will not give is named" {
    run -0 bash -c 'ulimit -s 8192; echo 1 1 1 | enigmatic stress --input - -- enigmatic'
    has "$output" "only 8 MB of stack"
}

@test "memory is what is resident, in the program or in its children" {
    passes_on_one_input --time-limit 30 -- python3 -c 'import mmap; room = mmap.mmap(-1, 2 << 30); print("NO YES")'
    hog="python3 -c 'hog = b\"x\" * (100 << 20)'"
    passes_on_one_input --time-limit 30 -- sh -c "$hog; enigmatic"
    fails_with 'MEMORY LIMIT: more than 64 MB' "$hog; enigmatic" --memory-limit 64 --time-limit 30
}

@test "our own memory is not charged to the program" {
    enigmatic gen --size 3e5 >in
    run -0 enigmatic stress --memory-limit 6 --input in -- sh -c "echo $(enigmatic in)"
}

@test "a runaway is stopped long before the memory that it could have" {
    ulimit -v 4000000
    fails_with 'MEMORY LIMIT' 'python3 -c "
hog = []
while len(hog) < 2000: hog.append(b\"x\" * (1 << 20))
open(\"survived\", \"w\")" & wait' --time-limit 30
    [ ! -e survived ]
}

@test "the time limit is CPU time, a child's too, and sleep has a backstop" {
    fails_with 'TIME-OUT: still running after 0.2 s of CPU time' 'while :; do :; done & wait' --time-limit 0.2
    fails_with 'TIME-OUT: still running after 1.4 s asleep' 'sleep 100' --time-limit 0.2
    passes_on_one_input --time-limit 0.5 -- sh -c 'sleep 1; echo NO YES'
}

@test "a first start may stall" {
    passes_on_one_input --time-limit 0.5 -- sh -c '[ -e warm ] || { touch warm; sleep 100; }; echo NO YES'
}

@test "Ctrl-Z stops the program too, and the pause is not counted" {
    echo 1 1 1 >in
    script='echo run >>runs; echo $$ >group; kill -TSTP $PPID; while [ ! -e resumed ]; do sleep 0.05; done; echo YES'
    env --default-signal=TSTP enigmatic stress --time-limit 1 --input in -- sh -c "$script" >out &
    until [[ $(ps -o stat= -p $!) == T* ]]; do sleep 0.1; done
    sleep 4
    states=$(ps -o stat= -p "$(pgrep -d, -g "$(cat group)")")
    touch resumed
    kill -CONT $!
    wait $!
    has "$states" T
    same "$(cat runs)" run
}

@test "waiting for a CPU is not sleep" {
    echo 1 1 1 >in
    cpu=$(taskset -pc $$ | sed 's/.*: \([0-9]*\).*/\1/')
    timeout 4 taskset -c "$cpu" sh -c 'while :; do :; done' &
    printf '#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < 80000) {} puts("YES"); }\n' | cc -x c - -o spin
    run -0 enigmatic stress --time-limit 0.3 --input in -- sh -c "echo run >>runs; exec taskset -c $cpu nice -n 19 ./spin"
    same "$(cat runs)" run
}

@test "signals that our caller blocks or ignores change nothing" {
    for option in --block-signal=CHLD --ignore-signal=CHLD; do
        run -0 env $option enigmatic stress --time-limit 1e5 --input - -- awk '/^SigBlk:.0*$/ { print "YES" }' /proc/self/status <<<"1 1 1"
    done
}
