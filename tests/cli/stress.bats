#!/usr/bin/env bats
# shellcheck disable=SC2016 # the suspects are shell scripts in quotes
load common

# fails_with HEADLINE SCRIPT [OPTION...]
fails_with() {
    local headline=$1 script=$2
    shift 2
    run -1 enigmatic stress --shrink-time 0.5 "$@" -- sh -c "$script"
    has "${lines[0]}" "$headline"
}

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
    same "$(ls)" ""
}

@test "the report on the staircase formula" {
    run -1 enigmatic stress -- enigmatic --game staircase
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
    word=$'$(touch oops) it\'s; \e[0m'
    run -1 enigmatic stress -- printf '%s' "$word"
    [[ ! -e oops && $output != *$'\e'* ]]
    same "$(bash -c "${lines[-1]#Again:}")" "$word"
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

@test "progress shows on a terminal" {
    has "$(in_terminal "enigmatic stress -- sh -c 'sleep 0.6; echo YES'")" "stage 1 of 6"
}
