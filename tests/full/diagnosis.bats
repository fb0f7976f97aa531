#!/usr/bin/env bats
# What `stress` finds out by further runs. Each diagnosis is given where the fault is, and only there.
# shellcheck disable=SC2016 # the suspects are shell scripts in quotes
load ../common

WRONG=$ROOT/tests/programs/wrong

setup_file() {
    cc -O2 "$WRONG/wasteful.c" -o "$BATS_FILE_TMPDIR/wasteful"
}

# diagnosed WASTE WORDS: the input is the file `in`. No other cause may be named.
diagnosed() {
    run -1 enigmatic stress --time-limit 0.3 --shrink-time 0.1 --input in -- "$BATS_FILE_TMPDIR/wasteful" "$1"
    has "${lines[0]}" TIME-OUT
    report=$(tr -s ' \n' '  ' <<<"$output")
    for cause in "number of cases" "about as n^2" "about as n," "Large values" "their order" "even when shuffled"; do
        if [ "$cause" = "$2" ]; then has "$report" "$cause"; else lacks "$report" "$cause"; fi
    done
}

@test "time that grows with the number of cases" {
    enigmatic gen --cases 2000 --size 3 >in
    diagnosed each-case "number of cases"
}

@test "time that grows with the size, and how fast" {
    enigmatic gen --size 32768 >in
    diagnosed quadratic "about as n^2"
    has "$output" "not shrunk: it needs its size"
    diagnosed linear "about as n,"
}

@test "time that grows with the values" {
    enigmatic gen --cases 100 --size 3 >in
    diagnosed large-values "Large values"
}

@test "time that only an order takes, or only a set of keys" {
    enigmatic gen --size 5000 --shape sorted >in
    diagnosed sorted "their order"
    has "$output" "Only this input is slow: 5,000 random values take"
    same "$(wc -w <failure.in)" 5002
    { echo 1 5000 && seq 100 100 500000; } >in
    diagnosed hundreds "even when shuffled"
}

@test "an answer that a time-out has cut in two is not shown as a fault" {
    fails_with TIME-OUT 'printf YE; while :; do :; done' --time-limit 0.1
    lacks "$output" "its output"
}

@test "a program that always hangs gets no diagnosis" {
    fails_with TIME-OUT 'while :; do :; done' --time-limit 0.1
    lacks "$output" Mistake
}

@test "something that is kept between cases" {
    run -1 enigmatic stress --shrink-time 60 "$WRONG/never_cleared.cc"
    has "$output" "Mistake:  Case 2 passes alone, and fails after case 1: something is kept between cases."
    fails_with CRASH 'cat >copy; [ "$(head -n 1 copy)" = 1 ] && enigmatic copy' --shrink-time 60
    has "$output" "Each case passes alone"
}

@test "a case that is wrong by itself is not said to suffer from another" {
    echo 2 1 1 1 2 >in
    run -1 enigmatic stress --shrink-time 0.000001 --input in -- sh -c 'echo YES YES'
    has "${lines[0]}" "WRONG ANSWER in case 2 of 2"
    lacks "$output" "kept between"
}

@test "undefined behaviour that happens to work is shrunk to one case, with the user's frames alone" {
    run -1 enigmatic stress --shrink-time 1 "$WRONG/lucky_overflow.cc"
    has "${lines[0]}" "CRASH: a check failed at lucky_overflow.cc"
    has "${lines[1]}" "1 case,"
    has "$output" "the ordinary build answered this input rightly"
    lacks "$output" "Got:"
    has "$output" "#0 "
    same "$(grep ' #[0-9]' <<<"$output" | grep -v lucky_overflow.cc)" ""
}

@test "a crash of both builds is not called lucky" {
    echo 'int main(void) { return *(volatile int *)8; }' >F.c
    run -1 enigmatic stress --shrink-time 0.1 F.c
    has "$output" "the ordinary build fails this input too"
}

@test "a pass that uses over half of a limit warns, and names the input" {
    enigmatic gen --size 15000 >in
    run -0 enigmatic stress --time-limit 0.5 --input in -- "$BATS_FILE_TMPDIR/wasteful" linear
    has "$output" "% of the time limit on your input"
    run -0 enigmatic stress --time-limit 5 --input in -- "$BATS_FILE_TMPDIR/wasteful" linear
    lacks "$output" Warning
    script='cat >copy; [ $(wc -l <copy) != 3 ] || [ -e once ] || { touch once; python3 -c "b\"x\" * (40 << 20)"; }; enigmatic copy'
    run -0 enigmatic stress --memory-limit 80 --time-limit 30 --max-size 2 -- sh -c "$script"
    has "$output" "% of the memory limit on input 1 (small)"
}

@test "a wrong answer on a tiny input does not wait for the sanitizers" {
    printf '#!/bin/sh\necho "$*" >>%s/calls\nexec cc "$@"\n' "$PWD" >logging-cc
    chmod +x logging-cc
    printf '#include <stdio.h>\nint main(void) { puts("NO"); }\n' >F.c
    echo 1 4 3 5 5 8 >in
    CC=./logging-cc run -1 enigmatic stress --input in F.c
    has "$output" "Checks:   not done"
    CC=./logging-cc run -1 enigmatic stress F.c
    lacks "$(cat calls)" sanitize
    CC=./logging-cc run -0 enigmatic stress --input - F.c <<<"1 1 2"
    has "$(cat calls)" sanitize
}
