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
    refuses 'not run by a shell' stress -- "python3 a.py"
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

@test "an archive or a source saved as text is told what to do" {
    touch F.zip F.py.txt F.jar
    refuses "unzip it" stress F.zip
    lacks "$stderr" "java -jar"
    refuses "rename it to F.py" stress F.py.txt
    lacks "$stderr" "java -jar"
    refuses "java -jar" stress F.jar
}

@test "an option of stress is recognised anywhere before --, and other words stay the command's" {
    c_main F.c 'if (access("F.c", F_OK) == 0) return 1;' # fails in the user's folder
    cc F.c -o a.out
    run -0 --separate-stderr enigmatic stress ./a.out --time-limit 0.5 --verbose --input - <<<"2  3 1 2 3  1 1"
    has "$stderr" "0.5 s of CPU time"

    stand_in recorder 'echo "$*" >arguments; echo NO YES'
    passes_on_one_input sh -e --seed 3 recorder -h --other=1 --memory-limit=99 last
    same "$(cat arguments)" "-h --other=1 last"
    passes_on_one_input ./recorder first -- --seed 3 --json
    same "$(cat arguments)" "first --seed 3 --json"
    refuses "takes no arguments" stress F.c --time-limt 1
    refuses "--time-limit needs a value" stress ./a.out --time-limit
}

@test "every --input is tried, and a folder stands for its .in files" {
    mkdir tests empty
    echo 1 1 1 | tee first >tests/a.in
    echo 1 1 2 >tests/b.in
    echo junk | tee tests/._a.in >tests/a.ans
    run -0 enigmatic stress --input first --input tests/ -- enigmatic
    has "${lines[0]}" "(partial: only your inputs): 3 inputs"
    for inputs in "--input tests/b.in --input first" "--input first --input tests"; do
        # shellcheck disable=SC2086 # several words
        run -1 enigmatic stress $inputs -- echo YES
        has "$output" "Failed:   the input tests/b.in"
    done
    refuses "no .in file" stress --input empty -- true
    refuses "would overwrite the input" stress --input tests --save tests/b.in -- true
}

@test "--verbose prints each command once, on standard error, without inherited variables" {
    c_main F.c ''
    run -0 --separate-stderr enigmatic stress --verbose --input - F.c <<<"2  3 1 2 3  1 1"
    has "$(grep '^enigmatic: build: ' <<<"$stderr")" "-O2"
    has "$(grep '^enigmatic: run in an empty temporary folder' <<<"$stderr")" "256 MB"
    lacks "$output" "build:"
    MY_TOKEN=secret run -1 --separate-stderr enigmatic stress --verbose "$ROOT/contest/wrong/wrong_answer/always_yes.py"
    same "$(grep -c '^enigmatic: run' <<<"$stderr")" 1
    lacks "$stderr" secret
}

@test "a source or a header that is edited during the test is named" {
    for edited in F.c answer.h; do
        echo '#define ANSWER "YES"' >answer.h
        printf '#include "answer.h"\n#include <stdio.h>\nint main(void) { puts(ANSWER); }\n' >F.c
        stand_in editing-cc "case \"\$*\" in *-fsanitize*F.c* | *F.c*-fsanitize*) echo oops >>$edited ;; esac; exec cc \"\$@\""
        CC=./editing-cc run -2 enigmatic stress --jobs 1 --input - F.c <<<"1 1 1"
        has "$output" "$edited changed while it was being tested"
    done
}

@test "a program that is denied a write is told why" {
    needs Landlock
    echo "open('$PWD/log', 'w')" >F.py
    run -1 enigmatic stress --shrink-time 0.01 F.py
    has "$output" "may write only in"
}
