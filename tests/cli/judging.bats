#!/usr/bin/env bats
# The conditions under which `stress` runs a program, on Linux. A sleep here stands for any delay.
# shellcheck disable=SC2016 # the suspects are shell scripts in quotes
load ../common

setup() {
    needs /proc GNU-utilities util-linux
    mkdir "$BATS_TEST_TMPDIR/tmp" "$BATS_TEST_TMPDIR/home"
    cd "$BATS_TEST_TMPDIR/home" || return
    export TMPDIR=$BATS_TEST_TMPDIR/tmp
    echo 1 1 1 >in
}

teardown() {
    [ ! -d "$BATS_TEST_TMPDIR/tmp" ] || eventually is_empty "$BATS_TEST_TMPDIR/tmp"
}

# compiled STATEMENTS: makes ./a.out
compiled() {
    c_main a.c "$1"
    cc -w a.c
}

@test "standard input is a regular file, the stack is 256 MB, and no other descriptor is open" {
    passes_on_one_input -- sh -c '[ -f /dev/stdin ] && [ $(ulimit -s) = 262144 ] && enigmatic'
    compiled 'for (int fd = 3; fd < 300; fd++) if (close(fd) == 0) return 1;'
    passes_on_one_input ./a.out 200<in
    run -0 sh -c 'enigmatic stress --input in -- enigmatic <&-'
}

@test "a stack that the system will not give is named" {
    run -0 bash -c 'ulimit -s 8192; enigmatic stress --input in -- enigmatic'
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
    fails_with 'TIME-OUT: still running after 0.1 s of CPU time' 'while :; do :; done & wait' --time-limit 0.1
    passes_on_one_input --time-limit 0.3 -- sh -c 'sleep 0.5; echo NO YES'
    script='[ -e slept ] && exec enigmatic; [ -e once ] && touch slept; touch once; exec <&- >&- 2>&-; sleep 100'
    fails_with 'TIME-OUT: still running after 1.2 s asleep' "$script" --time-limit 0.1 --input in
}

@test "its own children end with it, even in a session of their own" {
    fails_with 'WRONG ANSWER' 'sleep 100 & echo $! >>pids; setsid sleep 100 & echo $! >>pids; echo NO'
    # shellcheck disable=SC2046 # a word for each
    is_gone $(cat pids)
}

@test "it ends when we do, however we end" {
    for signal in INT KILL; do
        rm -f pids
        script='setsid sleep 100 & echo $! $$ >draft; mv draft pids; wait'
        setsid env --default-signal=INT enigmatic stress --time-limit 60 -- sh -c "$script" 3>&- &
        eventually test -e pids
        kill -$signal -- -$! # the whole group, as a terminal does
        status=0
        wait $! || status=$?
        same $status $((128 + $(kill -l $signal)))
        # shellcheck disable=SC2046 # a word for each
        eventually is_gone $(cat pids)
    done
    c_main F.c ''
    stand_in slow-cc 'touch started; sleep 100'
    CC=./slow-cc enigmatic stress F.c 3>&- &
    eventually test -e started
    kill -KILL $!
}

@test "children that it did not start are spared" {
    run -1 sh -c 'sleep 100 >&- 2>&- 3>&- & echo $! >spared; exec enigmatic stress -- true'
    kill "$(cat spared)"
}

@test "Ctrl-Z stops the program too, and the pause is not counted" {
    # With the &, dash does not use vfork(), in which a paused shell has the state D and not T.
    script='echo run >>runs; echo $$ >draft; mv draft pid; while [ ! -e resumed ]; do sleep 0.05 & wait; done; echo YES'
    enigmatic stress --time-limit 0.5 --input in -- sh -c "$script" >out 3>&- &
    eventually test -e pid
    kill -STOP $!
    eventually grep -q '^State:.T' "/proc/$(cat pid)/status"
    sleep 2
    touch resumed
    kill -CONT $!
    wait $!
    same "$(cat runs)" run
}

@test "waiting for a CPU is not sleep" {
    cpu=$(taskset -pc $$ | sed 's/.*: \([0-9]*\).*/\1/')
    printf '#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() < 50000) {} puts("YES"); }\n' | cc -x c - -o spin
    timeout 2.5 taskset -c "$cpu" sh -c 'while :; do :; done' 3>&- &
    run -0 enigmatic stress --time-limit 0.2 --input in -- sh -c "echo run >>runs; exec taskset -c $cpu nice -n 19 ./spin"
    same "$(cat runs)" run
}

@test "signals that our caller blocks or ignores change nothing" {
    for option in --block-signal=CHLD --ignore-signal=CHLD --ignore-signal=PIPE; do
        run -0 env $option enigmatic stress --time-limit 1e5 --input in -- awk '/^Sig(Blk|Ign):.*0000$/ { n++ } END { if (n == 2) print "YES" }' /proc/self/status
    done
}

@test "a program has a fresh, empty folder for each run, which is removed even if it is locked" {
    echo precious >output.txt
    compiled 'if (system("[ -z \"$(ls -A)\" ] && echo x >output.txt && mkdir -p a/b && echo >a/b/c && chmod 0 a/b a && chmod 500 .")) return 1;'
    run -0 as_a_user enigmatic stress --input - ./a.out <<<"2  3 1 2 3  1 1"
    same "$(cat output.txt)" precious
    is_empty "$TMPDIR"
}

@test "it can write nowhere else" {
    needs Landlock
    echo precious >old
    compiled "fopen(\"$PWD/old\", \"w\"); fopen(\"$PWD/new\", \"w\"); truncate(\"$PWD/old\", 0); remove(\"$PWD/old\"); fopen(\"../input\", \"w\");
        if (!fopen(\"/dev/null\", \"w\") || !freopen(\"/dev/stdout\", \"w\", stdout) || getchar() != '2') return 1;"
    passes_on_one_input ./a.out
    same "$(cat old)" precious
    [ ! -e new ]
}

@test "what it writes in its folder counts as output, in one file or in many" {
    cc -O2 "$ROOT/tests/programs/wrong/floods_a_file.c" -o one
    compiled 'static char bytes[1 << 20], name[9]; for (int i = 0;; i++) sprintf(name, "%d", i), fwrite(bytes, 1, sizeof bytes, fopen(name, "w"));'
    for program in ./one ./a.out; do
        run -1 enigmatic stress --time-limit 30 --input in $program
        same "${lines[0]}" "OUTPUT FLOOD: more than 64 MiB in files"
    done
}

@test "runs go side by side, as far as --jobs allows, and a user's command goes alone" {
    mkdir class
    for name in a b c; do c_main class/$name.c 'puts("YES"); return 0;'; done # each has two builds
    stand_in counting 'touch "busy.$$"; sleep 0.3; ls busy.* | wc -l >>counts; rm "busy.$$"; exec cc "$@"'
    CC=./counting run -0 enigmatic stress --jobs 2 --input in class
    same "$(sort -n counts | tail -n 1)" 2
    run -0 enigmatic stress --jobs 4 --max-size 1 --no-hacks -- sh -c 'mkdir lock && enigmatic && rmdir lock'
}

@test "a submission that is slow only in company is timed again alone" {
    mkdir class
    printf '%s\n' 'import os, time' 'time.sleep(0.2)' \
        "while os.system('grep -qs neighbou[r]-$$ /proc/*/cmdline') == 0: pass" 'print("YES")' >class/a.py
    printf '%s\n' 'import os' "os.system('sleep 1.4; echo YES # neighbour-$$')" >class/b.py
    run enigmatic stress --jobs 2 --time-limit 0.3 --json --input in class
    has "$(grep a.py <<<"$output")" PASSED
}
