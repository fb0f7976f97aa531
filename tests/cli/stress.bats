#!/usr/bin/env bats
# `stress` on a command: the wiring of its options, files and messages. The unit tests have its decisions.
# shellcheck disable=SC2016 # the submissions are shell scripts in quotes
# shellcheck disable=SC2154 # bats sets stderr
load ../common

@test "a right program passes, whatever its letter case, line ends and debug output" {
    run -0 enigmatic stress --time-limit 30 --no-hacks --max-size 50 -- sh -c 'echo debug >&2; enigmatic | sed "s/YES/yEs/" | awk "{ printf \"%s\r\n\", \$0 }"'
    has "${lines[0]}" "PASSED (partial: at most 50 values in a case"
    is_empty .
}

@test "the report on the staircase formula, whose lines can be pasted" {
    run -1 enigmatic stress --shrink-time 60 -- enigmatic --game staircase
    diff "$ROOT/tests/golden/stress.txt" - <<<"$output"
    same "$(sh -c "${lines[-1]#Again:}")" YES
    has "$(sh -c "${lines[-2]#Explain:}")" "NO: the first player loses"
}

@test "the rules and the seed may be chosen" {
    run -1 enigmatic stress --misere -- enigmatic
    has "$output" "Expected: NO"
    for seed in 1 2; do
        enigmatic stress --seed $seed --max-size 2 --no-hacks -- sh -c "tee -a seen$seed | enigmatic"
    done
    run -1 cmp -s seen1 seen2
}

@test "crashes and output floods get their verdicts" {
    fails_with 'CRASH: signal 11' 'kill -SEGV $$'
    fails_with 'CRASH: exit status 3' 'enigmatic; seq 500000 >&2; printf "\033[2Jbye" >&2; exit 3'
    has "$output" $'error:\n    1\n    2\n'
    has "$output" $'    500000\n    \\x1b[2Jbye'
    fails_with 'OUTPUT FLOOD: more than 1 MiB on standard output' 'yes' --time-limit 30
    fails_with 'OUTPUT FLOOD: more than 64 MiB on standard error' 'yes >&2' --time-limit 30
}

@test "a program that fills its pipes before it reads, or leaves a large input unread" {
    enigmatic gen --size 1e5 --answer no >in
    run -0 enigmatic stress --time-limit 30 --input in -- sh -c 'printf "%200000s" ""; printf "%200000s" "" >&2; enigmatic'
    run -0 enigmatic stress --time-limit 30 --input in -- echo NO
}

@test "a large failing input goes to a new file, and never through a link" {
    echo precious >failure.in
    ln -s nowhere failure-2.in
    enigmatic gen --size 3000 >in
    script='[ $(wc -w) -lt 2000 ] || exit 1'
    enigmatic stress --shrink-time 0.1 --input in -- sh -c "$script" >other || true &
    fails_with CRASH "$script" --input in
    wait
    has "$output" "saved in failure-"
    enigmatic validate failure-3.in
    enigmatic validate failure-4.in
    same "$(cat failure.in)" precious
    [ ! -e nowhere ]
}

@test "no shell sees the command, and the line to run it again works" {
    for word in $'-$(touch oops) 100%\\ it\'s;\n\e[0m\x9b' "解答 (1)'s.sh"; do
        run -1 enigmatic stress -- printf '%s' "$word"
        [[ ! -e oops && $output != *$'\e'* ]]
        same "$(sh -c "${lines[-1]#Again:}")" "$word"
    done
    has "${lines[-1]}" 解答
    for file in - /dev/null; do
        run -1 enigmatic stress --save $file -- true
        has "${lines[-1]}" "printf '1"
    done
}

@test "a command that cannot start, or a file that cannot be saved, is an error" {
    touch plain F.py
    refuses 'cannot start "./missing": No such file' stress -- ./missing
    refuses 'cannot start "./plain": Permission denied' stress -- ./plain
    refuses 'try "./plain"' stress -- plain
    refuses 'no shell splits the command' stress -- "python3 a.py"
    refuses 'leave out the "--"' stress -- ./F.py
    refuses 'name what to test' stress
    TMPDIR=no/such/folder refuses 'cannot write a temporary file' stress -- true
    run -2 enigmatic stress --save no/such/folder -- true
    has "$output" "MISSING OUTPUT"
}

@test "a source in an unknown language is told the known extensions" {
    echo 'fun main() {}' | tee F.kt >F.cs
    chmod +x F.cs
    for source in F.kt F.cs; do
        refuses ".rs .go" stress $source
        lacks "$stderr" denied
    done
}

@test "a full disk is named" {
    needs /dev/full
    run -2 sh -c 'enigmatic stress -- true >/dev/full'
    has "$output" "No space left on device"
}

@test "progress shows on a terminal" {
    needs util-linux
    has "$(in_terminal "enigmatic stress -- sh -c '[ -e slept ] || sleep 0.6; touch slept; echo YES'")" "stage 1 of 8"
}

@test "Ctrl-C while shrinking reports and saves the smallest failure so far" {
    needs GNU-utilities
    mkdir tmp
    script='cat >copy; [ $(wc -w <copy) -gt 30 ] || { kill -INT $PPID; sleep 100; }; exit 1'
    enigmatic gen --size 200 >in
    TMPDIR=$PWD/tmp run -1 env --default-signal=INT enigmatic stress --shrink-time 600 --input in -- sh -c "$script"
    has "$output" "(shrinking was interrupted), saved in failure.in"
    [[ $(wc -w <failure.in) -gt 30 && $(wc -w <failure.in) -lt 202 ]]
    is_empty tmp
}

@test "a script is told what is wrong with its first line" {
    for each in '#!/bin/sh\r|ends in CR' '#!/usr/bin/env sh\r|ends in CR' '#!/no/such|"/no/such", which is missing' \
        '#!/usr/bin/env no-such|"no-such", which is missing' '\xef\xbb\xbf#!/bin/sh|byte-order mark'; do
        printf '%b\nenigmatic\n' "${each%|*}" >script
        chmod +x script
        refuses "${each#*|}" stress -- ./script
    done
}

@test "a script needs no --, keeps its arguments, and runs in the user's folder" {
    stand_in mine 'echo >ran; echo NO "${1:-YES}"'
    cp mine script.py
    passes_on_one_input mine
    [ -e ran ]
    passes_on_one_input ./script.py yes
}

@test "the user's own input is cleaned, tried and shrunk" {
    printf '\xef\xbb\xbf2\r\n3\r\n+5  007 9\r\n\r\n2 4 4' >in
    run -0 enigmatic stress --input in -- sh -c 'tee seen | enigmatic'
    same "$(cat seen)" $'2\n3\n5 7 9\n2\n4 4'
    run -1 enigmatic stress --input in --save found --shrink-time 60 -- sh -c 'enigmatic | sed s/YES/NO/'
    same "$(xargs <found)" "1 1 1"
    echo 1 2 1 x >bad
    refuses 'bad:1:7: case 1: "x"' stress --input bad -- enigmatic
}

@test "an input outside the contest's limits is tried" {
    for input in 0 '1 0' '1 2 18446744073709551615 0' "$(enigmatic gen --cases 3e5 --size 1)"; do
        run -0 enigmatic stress --time-limit 30 --input - -- enigmatic <<<"$input"
        has "$output" "outside the contest's limits"
        run -1 enigmatic stress --shrink-time 0.2 --input - -- sh -c 'echo x x' <<<"$input"
    done
}
