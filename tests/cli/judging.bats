#!/usr/bin/env bats
# The conditions under which `stress` runs a program on Linux: its limits, folder, signals and child
# processes. Where a program sleeps, the sleep stands for any kind of delay.
# shellcheck disable=SC2016 # the submissions are shell scripts in single quotes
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

# compile_main STATEMENTS: builds ./a.out, which runs the C statements and then prints "NO YES".
compile_main() {
    c_main a.c "$1"
    cc -w -include sys/wait.h a.c
}

@test "standard input is a regular file, the stack is 256 MB, and no other descriptor is open" {
    passes_on_one_input -- sh -c '[ -f /dev/stdin ] && [ $(ulimit -s) = 262144 ] && enigmatic'
    compile_main 'for (int fd = 3; fd < 300; fd++) if (close(fd) == 0) return 1;'
    passes_on_one_input ./a.out 200<in
    run -0 sh -c 'enigmatic stress --input in -- enigmatic <&-'
}

@test "the report warns if the system allows less stack than a judge" {
    run -0 bash -c 'ulimit -s 8192; enigmatic stress --input in -- enigmatic'
    has "$output" "only 8 MB of stack"
}

@test "the memory limit counts resident memory, including a child process's" {
    passes_on_one_input --time-limit 30 -- python3 -c 'import mmap; untouched = mmap.mmap(-1, 2 << 30); print("NO YES")'
    hog="python3 -c 'hog = b\"x\" * (100 << 20)'"
    passes_on_one_input --time-limit 30 -- sh -c "$hog; enigmatic"
    fails_with 'MEMORY LIMIT: more than 64 MB' "$hog; enigmatic" --memory-limit 64 --time-limit 30
}

@test "the memory of separate processes adds up" {
    compile_main 'fork(); volatile char *own = malloc(40 << 20); for (int i = 0; i < 40 << 20; i += 4096) own[i] = 1; pause();'
    run -1 enigmatic stress --memory-limit 64 --shrink-time 0.1 --input in ./a.out
    has "${lines[0]}" 'MEMORY LIMIT'
}

# The C statements that allocate 100 MB and touch all of it.
HOLD_100_MB='volatile char *held = malloc(100 << 20); for (int i = 0; i < 100 << 20; i += 4096) held[i] = 1;'

@test "memory that idle children share with their parent counts once" {
    compile_main "$HOLD_100_MB for (int i = 0; i < 2; i++) if (fork() == 0) pause(); usleep(300000);"
    passes_on_one_input --time-limit 30 ./a.out
    passes_on_one_input --time-limit 30 --memory-limit 110 ./a.out
}

@test "memory counts once while a child of vfork() uses it, and while children come and go" {
    compile_main "$HOLD_100_MB if (vfork() == 0) { usleep(300000); _exit(0); }
        for (int i = 0; i < 40; i++) if (fork() == 0) { usleep(50000); _exit(0); }
        while (wait(NULL) > 0) {}"
    passes_on_one_input --time-limit 30 --memory-limit 110 ./a.out
}

@test "shared memory counts again once a child has written to it" {
    compile_main "$HOLD_100_MB if (fork() == 0) for (int i = 0; i < 100 << 20; i += 4096) held[i] = 2; pause();"
    run -1 enigmatic stress --memory-limit 150 --shrink-time 0.1 --input in ./a.out
    has "${lines[0]}" 'MEMORY LIMIT'
}

@test "the tester's own memory is not charged to the program" {
    enigmatic gen --size 3e5 >in
    run -0 enigmatic stress --memory-limit 6 --input in -- sh -c "echo $(enigmatic in)"
}

@test "a program that keeps allocating is killed soon after it exceeds the limit" {
    ulimit -v 4000000
    fails_with 'MEMORY LIMIT' 'python3 -c "
hog = []
while len(hog) < 2000: hog.append(b\"x\" * (1 << 20))
open(\"survived\", \"w\")" & wait' --time-limit 30
    [ ! -e survived ]
}

@test "the time limit counts CPU time, including a child's, and sleep has a separate limit" {
    fails_with 'TIME-OUT: still running after 0.1 s of CPU time' 'while :; do :; done & wait' --time-limit 0.1
    passes_on_one_input --time-limit 0.3 -- sh -c 'sleep 0.5; echo NO YES'
    script='[ -e slept ] && exec enigmatic; [ -e once ] && touch slept; touch once; exec <&- >&- 2>&-; sleep 100'
    fails_with 'TIME-OUT: still running after 1.2 s asleep' "$script" --time-limit 0.1 --input in
}

@test "the limit on sleep grows with --time-limit" {
    passes_on_one_input --time-limit 30 -- sh -c 'sleep 5.5; echo NO YES'
}

@test "the program's children are killed with it, even after setsid" {
    fails_with 'WRONG ANSWER' 'sleep 100 & echo $! >>pids; setsid sleep 100 & echo $! >>pids; echo NO'
    # shellcheck disable=SC2046 # each process ID is a separate argument
    is_gone $(cat pids)
}

@test "the program is killed when the tester gets SIGINT or SIGKILL" {
    for signal in INT KILL; do
        rm -f pids
        script='setsid sleep 100 & echo $! $$ >partial; mv partial pids; wait'
        setsid env --default-signal=INT enigmatic stress --time-limit 60 -- sh -c "$script" 3>&- &
        eventually test -e pids
        kill -$signal -- -$! # to the whole process group, as a terminal sends it
        status=0
        wait $! || status=$?
        same $status $((128 + $(kill -l $signal)))
        # shellcheck disable=SC2046 # each process ID is a separate argument
        eventually is_gone $(cat pids)
    done
    c_main F.c ''
    stand_in slow-cc 'touch started; sleep 100'
    CC=./slow-cc enigmatic stress F.c 3>&- &
    eventually test -e started
    kill -KILL $!
}

@test "child processes that the tester inherited are not killed" {
    run -1 sh -c 'sleep 100 >&- 2>&- 3>&- & echo $! >inherited; exec enigmatic stress -- true'
    kill "$(cat inherited)"
}

@test "Ctrl-Z stops the program too, and the pause is not counted" {
    # The & keeps dash from using vfork(). A shell that is stopped inside vfork() has state D, not T.
    script='echo run >>runs; echo $$ >partial; mv partial pid; while [ ! -e resumed ]; do sleep 0.05 & wait; done; echo YES'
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

@test "the program does not inherit the tester's blocked or ignored signals" {
    for option in --block-signal=CHLD --ignore-signal=CHLD --ignore-signal=PIPE; do
        run -0 env $option enigmatic stress --time-limit 1e5 --input in -- awk '/^Sig(Blk|Ign):.*0000$/ { n++ } END { if (n == 2) print "YES" }' /proc/self/status
    done
}

@test "a program has a fresh, empty folder for each run, which is removed even after chmod 0" {
    echo precious >output.txt
    compile_main 'if (system("[ -z \"$(ls -A)\" ] && echo x >output.txt && mkdir -p a/b && echo >a/b/c && chmod 0 a/b a && chmod 500 .")) return 1;'
    run -0 as_a_user enigmatic stress --input - ./a.out <<<"2  3 1 2 3  1 1"
    same "$(cat output.txt)" precious
    is_empty "$TMPDIR"
}

@test "a submission cannot write outside its folder" {
    needs Landlock
    echo precious >old
    compile_main "fopen(\"$PWD/old\", \"w\"); fopen(\"$PWD/new\", \"w\"); truncate(\"$PWD/old\", 0); remove(\"$PWD/old\"); fopen(\"../input\", \"w\");
        if (!fopen(\"/dev/null\", \"w\") || !freopen(\"/dev/stdout\", \"w\", stdout) || getchar() != '2') return 1;"
    passes_on_one_input ./a.out
    same "$(cat old)" precious
    [ ! -e new ]
}

@test "the file size limit applies to one large file and to many small ones" {
    cc -O2 "$ROOT/tests/programs/wrong/floods_a_file.c" -o one
    compile_main 'static char bytes[1 << 20], name[9]; for (int i = 0;; i++) sprintf(name, "%d", i), fwrite(bytes, 1, sizeof bytes, fopen(name, "w"));'
    for program in ./one ./a.out; do
        run -1 enigmatic stress --time-limit 30 --input in $program
        same "${lines[0]}" "OUTPUT FLOOD: more than 64 MiB in files"
    done
}

@test "up to --jobs programs run in parallel, but a user's command runs one at a time" {
    mkdir class
    for name in a b c; do c_main class/$name.c 'puts("YES"); return 0;'; done # each is built twice
    stand_in "slow-cc-$$" 'sleep 0.3; cc "$@"'
    CC=./slow-cc-$$ enigmatic stress --jobs 2 --input in class 3>&- &
    until is_gone $!; do
        # A confined compiler cannot write here, so its supervisors are counted from outside.
        grep -als -e "--supervis[e].*slow-cc-$$" /proc/[0-9]*/cmdline | wc -l >>counts
        sleep 0.05
    done
    wait $!
    same "$(sort -n counts | uniq -c | awk '$1 > 2 { most = $2 } END { print most }')" 2
    run -0 enigmatic stress --jobs 4 --max-size 1 --no-hacks -- sh -c 'mkdir lock && enigmatic && rmdir lock'
}

@test "a submission that times out only beside another is rerun alone" {
    mkdir class
    printf '%s\n' 'import os, time' 'time.sleep(0.2)' \
        "while os.system('grep -qs neighbou[r]-$$ /proc/*/cmdline') == 0: pass" 'print("YES")' >class/a.py
    printf '%s\n' 'import os' "os.system('sleep 1.4; echo YES # neighbour-$$')" >class/b.py
    run enigmatic stress --jobs 2 --time-limit 0.3 --json --input in class
    has "$(grep a.py <<<"$output")" PASSED
}

# with_process_limit COUNT COMMAND...: `ulimit -u` does not apply to root. So root runs the command
# as an unused user ID, which keeps root's access to files.
with_process_limit() {
    local become_user=()
    if [ "$(id -u)" = 0 ]; then
        become_user=(setpriv --reuid=54321 --inh-caps=+dac_override --ambient-caps=+dac_override)
    fi
    "${become_user[@]}" prlimit --nproc="$1" "${@:2}"
}

@test "running out of processes is an error, not a verdict" {
    for count in 1 2; do # too few for the supervisor, and then for the program
        run -2 with_process_limit $count "$(command -v enigmatic)" stress --input - -- /bin/echo YES <in
        has "$output" "cannot start a process: Resource temporarily unavailable; check the limit on processes, ulimit -u"
    done
}

@test "running out of file descriptors is an error, not a verdict" {
    for count in $(seq 5 20); do
        run prlimit --nofile="$count" enigmatic stress --input in -- /bin/echo YES
        [ "$status" != 0 ] || continue
        same "$status" 2
        grep -E "Too many open files|No file descriptors" <<<"$output" # glibc's words, or musl's
    done
    same "$status" 0
}

@test "a supervisor that is killed gives an error, not a verdict" {
    run -2 enigmatic stress --input in -- sh -c 'kill -KILL $PPID'
    has "$output" "the process that supervised the run was killed"
}

# with_small_disk KIB COMMAND...: the command gets a private TMPDIR of that size.
with_small_disk() {
    unshare --map-root-user --mount sh -c 'mount -t tmpfs -o "size=$0k" none "$TMPDIR" && exec "$@"' "$@"
}

@test "a full disk is an error, not a verdict" {
    with_small_disk 64 true || skip "needs user namespaces"
    compile_main 'static char bytes[100000]; FILE *log = fopen("debug.log", "w");
        if (fwrite(bytes, 1, sizeof bytes, log) < sizeof bytes) abort();'
    echo 2 3 1 2 3 1 1 >in
    run -0 with_small_disk 1024 enigmatic stress --input in ./a.out
    run -2 with_small_disk 64 enigmatic stress --input in ./a.out
    has "$output" "cannot write a temporary file: No space left on device"
    enigmatic gen --size 1e5 >large
    run -2 with_small_disk 64 enigmatic stress --input large ./a.out
    has "$output" "cannot write a temporary file: No space left on device"
}
