#!/usr/bin/env bats
# Tests that --svg and --save never lose or damage a file.
load ../common

@test "--svg does not overwrite the input, even through a link" {
    echo 1 2 1 2 >a
    ln -s a soft
    ln a hard
    for name in a ./a soft hard; do
        refuses "would overwrite the input" explain --input a --svg $name
    done
    # shellcheck disable=SC2094 # reading and writing one file is the point
    run -2 enigmatic explain --input - --svg a <a
    same "$(cat a)" "1 2 1 2"
}

@test "--svg does not overwrite a source or a header, in any letter case or through a link" {
    for name in F.cpp MAIN.CPP sol.Py lib.h F.kt notes; do
        echo precious >$name
    done
    ln -s F.cpp link.svg
    ln -s link.svg second-link
    ln -s notes link.c
    for name in F.cpp ./MAIN.CPP sol.Py lib.h F.kt link.svg second-link link.c; do
        refuses "\"$name\" would overwrite a source file" explain --svg $name 1 2
        same "$(cat $name)" precious
    done
}

@test "a file whose name only includes a source's name may be replaced" {
    mkdir folder.cpp
    for name in F.cpp.in F.cpp.txt F.cpp.svg folder.cpp/picture; do
        echo old >$name
        enigmatic explain --svg $name 1 2
        has "$(cat $name)" "<svg"
    done
}

@test "a value or an option after --svg is a missing file name, and creates no file" {
    mkdir empty
    cd empty
    for word in 3 +3 -3 1.5 1e9 18446744073709551616 3,5 '3 5' $'3\xc2\xa05' '[3,' '[' '(3, 5)' \
        --json -h -- –json ''; do
        refuses "--svg needs a file name" explain --svg "$word" 5 8
    done
    refuses "--input needs a file name" explain --input --json
    is_empty .
}

@test "a file name may start with a digit, and ./ makes any word a file name" {
    for name in 3.svg 3-5-5-8.svg '[1].svg' e ./3 ./--json; do
        enigmatic explain --svg "$name" 1 2
        has "$(cat "$name")" "<svg"
    done
}

@test "--save does not overwrite the program, the input or a header" {
    echo 'print(1)' | tee sol.py >script
    echo 1 1 1 >in
    ln -s sol.py link
    refuses "would overwrite" stress --save sol.py -- python3 sol.py
    refuses "would overwrite" stress --save script -- python3 script
    refuses "would overwrite" stress --save link sol.py
    refuses "would overwrite" stress --save sol.py -- sh -c 'python3 sol.py'
    refuses "would overwrite" stress --save in --input in -- true
    touch h.h
    refuses "would overwrite" stress --save h.h -- true
    same "$(cat sol.py script in | xargs)" "print(1) print(1) 1 1 1"
}

@test "a write that fails part-way keeps the old file, and leaves no new one" {
    echo precious >old
    for name in old new; do
        run -2 bash -c "ulimit -f 1; enigmatic explain --svg $name 3 5 5 8"
        has "$output" "$name: cannot write"
    done
    same "$(ls -A) $(cat old)" "old precious"
}

@test "a file that is replaced keeps its permissions and the links to it" {
    needs GNU-utilities
    echo old >file
    chmod 640 file
    ln -s file link
    enigmatic explain --svg link 1 2
    has "$(cat file)" "<svg"
    same "$(stat -c '%a %F' file link | xargs)" "640 regular file 777 symbolic link"
}

@test "a device or a pipe is written to, and not replaced" {
    needs /dev/full
    enigmatic explain --svg /dev/null 1 2
    [ -c /dev/null ]
    has "$(enigmatic explain --svg /dev/stdout 1 2)" "<svg"
    refuses "No space" explain --svg /dev/full 1 2
    run -1 enigmatic stress --save /dev/null -- true
}

@test "a file that is open as a stream is appended to, under any name" {
    seq 1000 >log
    ln -s /dev/stdout link
    for name in /dev/stdout /dev/fd/1 link log; do
        enigmatic explain --svg $name 1 2 >>log
    done
    run -1 sh -c 'enigmatic stress --save /dev/stderr -- true 2>>log'
    same "$(head -n 1000 log)" "$(seq 1000)"
    same "$(grep -c '^<svg' log) $(grep -c ^Sorted log) $(tail -n 3 log | xargs)" "4 4 1 1 1"
    enigmatic explain --svg /dev/stdout 1 2 >both
    same "$(grep -c '^<svg' both) $(grep -c ^Sorted both)" "1 1"
}

@test "a read-only file or folder, a dangling link and a folder are refused" {
    needs util-linux
    mkdir locked
    echo precious | tee locked/old >read-only
    chmod a-w locked read-only
    ln -s nowhere dangling
    for name in locked/old read-only dangling locked; do
        run -2 as_a_user enigmatic explain --svg $name 1 2
        has "$output" "$name: cannot write"
    done
    chmod u+w locked
    same "$(cat locked/old read-only | xargs)" "precious precious"
    [[ -L dangling && ! -e nowhere ]]
}

@test "Ctrl-C leaves a whole file, and no temporary file" {
    needs GNU-utilities
    # Send SIGINT as soon as the temporary file appears.
    python3 -c '
import os, signal, subprocess
os.mkdir("out")
for _ in range(20):
    writer = subprocess.Popen("env --default-signal=INT enigmatic explain --svg out/a.svg 3 5 5 8".split(), stdout=subprocess.DEVNULL)
    while not os.listdir("out") and writer.poll() is None:
        pass
    writer.send_signal(signal.SIGINT)
    writer.wait()
    assert os.listdir("out") == ["a.svg"] and open("out/a.svg").read().endswith("</svg>\n")
    os.remove("out/a.svg")'
}
