#!/usr/bin/env bats
# shellcheck disable=SC2016 # the suspects are shell scripts in quotes
load ../common

# The processes whose numbers are in the file `pids` must be gone.
assert_all_gone() {
    [ -s pids ]
    run ps -o pid= -p "$(paste -sd, pids)"
    same "$output" ""
}

@test "a right program passes, whatever its letter case, line ends and chatter" {
    run -0 enigmatic stress --time-limit 30 -- sh -c 'echo chatter >&2; enigmatic | sed "s/YES/yEs/; s/$/\r/"'
    has "$output" "PASSED"
    has "$output" "every shape at the largest size"
    has "${lines[0]}" "s of CPU time, and the largest"
    same "$(ls)" ""
}

@test "the report on the staircase formula" {
    run -1 enigmatic stress --shrink-time 60 -- enigmatic --game staircase
    diff "$ROOT/tests/golden/stress.txt" - <<<"$output"
}

@test "the rules may be chosen" {
    run -1 enigmatic stress --misere -- enigmatic
    has "$output" "Expected: NO"
}

@test "each kind of failure has its own verdict" {
    fails_with 'WRONG ANSWER' 'echo maybe'
    fails_with 'MISSING OUTPUT: 0 tokens for 1 case' 'true'
    fails_with 'EXTRA OUTPUT: 2 tokens for 1 case' 'enigmatic; echo done'
    fails_with 'CRASH: signal 11' 'kill -SEGV $$'
    fails_with 'CRASH: exit status 3' 'enigmatic; seq 5000 >&2; printf "\033[2Jbye" >&2; exit 3'
    has "$output" $'    5000\n    \\x1b[2Jbye'
    fails_with 'TIME-OUT' 'sleep 100' --time-limit 0.2
}

@test "a program that prints forever, on either stream" {
    fails_with 'OUTPUT FLOOD: more than 1 MiB on standard output' 'yes' --time-limit 30
    fails_with 'OUTPUT FLOOD: more than 64 MiB on standard error' 'yes >&2' --time-limit 30
}

@test "a crash or a fault of format gets no lesson in Nim" {
    for script in 'exit 3' true 'echo Alice' 'echo Case 1: YES'; do
        fails_with '' "$script"
        lacks "$output" heaps
    done
    has "$output" $'The start of its output:\n    Case 1: YES'
}

@test "a program that fills its pipes before it reads, and then reads to the end" {
    script='printf "%200000s" ""; printf "%200000s" "" >&2; cat >copy; [ $(wc -c <copy) -lt 200000 ] || exit 9; enigmatic copy'
    fails_with 'CRASH: exit status 9' "$script" --time-limit 30
}

@test "a program that leaves a large input unread" {
    fails_with 'MISSING OUTPUT' 'read -r t; [ $t -gt 9000 ] || { echo $t; cat; } | enigmatic 2>&-; true' --time-limit 30
}

@test "a program that closes its output and hangs" {
    fails_with 'TIME-OUT' 'enigmatic; exec <&- >&- 2>&-; echo $$ >>pids; exec sleep 100' --time-limit 0.5
    assert_all_gone
}

@test "its own children end with it, even in a session of their own" {
    children='sleep 100 & echo $! >>pids; setsid sleep 100 & echo $! >>pids;'
    fails_with 'TIME-OUT' "$children wait" --time-limit 0.5
    assert_all_gone
    fails_with 'WRONG ANSWER' "$children echo NO"
    assert_all_gone
}

@test "Ctrl-C leaves no process and no file" {
    mkdir tmp
    script='setsid sleep 100 & echo $! $$ | tr " " "\n" >pids; kill -INT $PPID; wait'
    TMPDIR=$PWD/tmp run -130 env --default-signal=INT enigmatic stress --time-limit 60 -- sh -c "$script"
    assert_all_gone
    same "$(find . -type f -not -name 'separate-stderr*')" ./pids
}

@test "children that it did not start are spared" {
    run -1 sh -c 'sleep 100 >&- 2>&- 3>&- & echo $! >spared; exec enigmatic stress -- true'
    kill "$(cat spared)"
}

@test "a fault of large values shrinks to its threshold" {
    script='awk "NR > 1 && NR % 2 { for (i = 1; i <= NF; i++) if (\$i > 123456) exit 1 } { print }" >copy && enigmatic copy'
    fails_with CRASH "$script" --save found --shrink-time 60
    same "$(cat found)" $'1\n1\n123457'
    has "$output" 'Failed:   stage 2 of 8: tiny arrays of large values'
}

@test "a fault of one Grundy value shrinks, with that value kept" {
    fails_with WRONG 'enigmatic --print grundy | sed "s/^64$/NO/; s/^0$/NO/; s/^[0-9].*/YES/"' --save found --shrink-time 60
    same "$(enigmatic --print grundy found)" 64
    same "$(sed -n 2p found)" 64
}

@test "a large failing input goes to a new file" {
    echo precious >failure.in
    fails_with CRASH 'cat >copy; [ $(wc -w <copy) -lt 2000 ] && enigmatic copy'
    has "$output" "saved in failure-2.in"
    enigmatic validate failure-2.in
    same "$(cat failure.in)" precious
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

@test "a command that cannot start, or a file that cannot be saved, is trouble" {
    touch plain
    refuses 'cannot start "./missing": No such file' stress -- ./missing
    refuses 'cannot start "./plain": Permission denied' stress -- ./plain
    refuses 'try "./plain"' stress -- plain
    refuses 'no shell splits it' stress -- "python3 a.py"
    refuses 'name the program' stress
    run -2 enigmatic stress --save no/such/folder -- true
    has "$output" "MISSING OUTPUT"
}

@test "a tab is white space, a position of zeros has no heaps, and a full disk is named" {
    fails_with CRASH 'printf "\tat Main\n" >&2; exit 1'
    has "$output" $'\n        at Main'
    run -1 enigmatic stress --input - -- echo YES <<<"1 2 0 0"
    has "$output" "The heaps are the rows: there are none"
    run -2 sh -c 'enigmatic stress -- true >/dev/full'
    has "$output" "No space left on device"
}

@test "progress shows on a terminal" {
    has "$(in_terminal "enigmatic stress -- sh -c '[ -e slept ] || sleep 0.6; touch slept; echo YES'")" "stage 1 of 8"
}

@test "a known mistake is named" {
    for each in 'staircase:staircase formula' 'always_yes:always YES' 'sum_parity:parity of the sum' \
        'plain_nim:Nim on the columns' 'no_sort:no sort'; do
        run -1 enigmatic stress --time-limit 30 --shrink-time 0.1 -- python3 "$ROOT/contest/wrong/wrong_answer/${each%:*}.py"
        has "$(grep ^Mistake: <<<"$output")" "${each#*:}"
    done
}

@test "one that only starts like a known mistake is not" {
    fails_with WRONG 'cat >copy; if [ $(wc -l <copy) -lt 9 ]; then enigmatic --game staircase copy; else enigmatic copy; fi'
    lacks "$output" Mistake
}

@test "a failure that does not repeat is called so" {
    fails_with CRASH '[ -e failed ] || { touch failed; exit 1; }; enigmatic'
    has "$output" "does not repeat"
    fails_with CRASH 'exit 1'
    lacks "$output" "does not repeat"
}

@test "Ctrl-C while shrinking reports and saves the smallest failure so far" {
    mkdir tmp
    script='cat >copy; [ $(wc -w <copy) -gt 30 ] || { kill -INT $PPID; sleep 100; }; exit 1'
    enigmatic gen --size 200 >in
    TMPDIR=$PWD/tmp run -1 env --default-signal=INT enigmatic stress --shrink-time 600 --input in -- sh -c "$script"
    has "$output" "(shrinking was interrupted), saved in failure.in"
    [[ $(wc -w <failure.in) -gt 30 && $(wc -w <failure.in) -lt 202 && -z $(ls -A tmp) ]]
}

@test "a script is told what is wrong with its first line" {
    for each in '#!/bin/sh\r|ends in CR' '#!/usr/bin/env sh\r|ends in CR' '#!/no/such|"/no/such", which is missing' \
        '#!/usr/bin/env no-such|"no-such", which is missing' '\xef\xbb\xbf#!/bin/sh|byte-order mark'; do
        printf '%b\nenigmatic\n' "${each%|*}" >script
        chmod +x script
        refuses "${each#*|}" stress -- ./script
    done
}

@test "the user's own input is cleaned, tried and shrunk" {
    printf '\xef\xbb\xbf2\r\n3\r\n+5  007 9\r\n\r\n2 4 4' >in
    run -0 enigmatic stress --input in -- sh -c 'tee seen | enigmatic'
    same "$(cat seen)" $'2\n3\n5 7 9\n2\n4 4'
    lacks "$output" outside
    run -1 enigmatic stress --input in --save found --shrink-time 60 -- sh -c 'enigmatic | sed s/YES/NO/'
    same "$(xargs <found)" "1 1 1"
    echo 1 2 1 x >bad
    refuses 'bad:1:7: case 1: "x"' stress --input bad -- enigmatic
}

@test "an input outside the contest's limits is tried, and called so" {
    for input in 0 '1 0' '1 2 0 3' '1 2 18446744073709551615 5' "$(enigmatic gen --size 4e5)" "$(enigmatic gen --cases 3e5 --size 1)"; do
        run -0 enigmatic stress --time-limit 30 --input - -- enigmatic <<<"$input"
        has "$output" "outside the contest's limits"
        run -1 enigmatic stress --shrink-time 0.5 --input - -- sh -c 'echo x x' <<<"$input"
    done
}

@test "caps keep a brute force within its reach" {
    run -0 enigmatic stress --time-limit 30 --max-size 4 --max 5 -- sh -c 'tee -a seen | enigmatic --method search'
    has "$output" "at most 4 values in a case, values up to 5"
    same "$(awk 'NF > 1 { n = NF > n ? NF : n; for (i = 1; i <= NF; i++) v = $i > v ? $i : v } END { print n, v }' seen)" "4 5"
}
