#!/usr/bin/env bats
# `stress FILE` on sources in C, C++ and Python.
# shellcheck disable=SC2016 # the stand-ins are shell scripts in quotes
load ../common
load ../programs/sanitizer_report

setup() {
    mkdir -p "$BATS_TEST_TMPDIR/tmp" "$BATS_TEST_TMPDIR/home/my dir"
    cd "$BATS_TEST_TMPDIR/home" || return
    export TMPDIR=$BATS_TEST_TMPDIR/tmp
}

teardown() {
    is_empty "$TMPDIR"
}

@test "each language builds under an awkward file name, and leaves no files behind" {
    for source in "$ROOT"/contest/solution.{c,py}; do
        name="my dir/解答 \$(x) (1).${source##*.}"
        cp "$source" "$name"
        passes_on_one_input "$name" --time-limit 30
        same "$(find . -type f)" "./$name"
        rm "$name"
    done
}

@test "a source passes every stage" {
    run -0 enigmatic stress --time-limit 30 "$ROOT/contest/solution.c"
    has "${lines[0]}" "PASSED: 76 inputs"
    has "${lines[1]}" "Checks:"
}

@test "a read past the end of a vector is a crash, with its line" {
    source=$ROOT/tests/programs/wrong/reads_past_end.cc
    run -1 enigmatic stress --shrink-time 0.1 "$source"
    sanitizer_error_is_at "reads_past_end.cc:$(grep -n 'a\[i\] - ' "$source" | cut -d: -f1)"
}

@test "a sanitizer's report does not depend on standard error, and a leak is not reported" {
    needs sanitizers
    c_main F.c 'volatile int largest = 2147483647; freopen("log", "w", stderr); largest += 1;'
    run -1 enigmatic stress --shrink-time 0.01 --input - F.c <<<"2  3 1 2 3  1 1"
    sanitizer_error_is_at F.c:4
    has "$output" "igned integer overflow"
    c_main @G.c 'static void *volatile p; p = malloc(9); p = 0; fputs("F.c:1: runtime error: no\n", stderr);'
    passes_on_one_input @G.c
    ran_with_sanitizers
}

@test "an #include finds the user's file, and --save does not overwrite that file" {
    echo '#define ANSWER "NO YES"' >lib.inc
    echo '#define ANSWER "wrong"' | tee "$TMPDIR/lib.inc" >/dev/null
    printf '#include <stdio.h>\n#include "../lib.inc"\nint main(void) { puts(ANSWER); }\n' >'my dir/F.c'
    passes_on_one_input 'my dir/F.c'
    rm "$TMPDIR/lib.inc"
    run -2 enigmatic stress --save lib.inc 'my dir/F.c'
    has "$output" "would overwrite a file that the source includes"
    has "$(cat lib.inc)" ANSWER
}

@test "a compile error is shown, and a missing tool is named" {
    for pair in c:CC py:PYTHON; do
        echo 'int int (' >"F.${pair%:*}"
        run -1 enigmatic stress "F.${pair%:*}"
        same "${lines[0]}" "COMPILE ERROR"
        has "$output" "F.${pair%:*}"
        run -2 env "${pair#*:}=no-such-tool" enigmatic stress "F.${pair%:*}"
        has "$output" '"no-such-tool", which was not found'
    done
    refuses "missing.cpp: cannot open" stress missing.cpp
    printf '\xff\xfei\0' >wide.c
    refuses UTF-16 stress wide.c
}

@test "a sanitizer build that runs out of time is not a pass" {
    c_main F.c ''
    stand_in slow-cc 'case "$*" in *-fsanitize*) while :; do :; done ;; esac; exec cc "$@"'
    CC=./slow-cc run -2 enigmatic stress --build-time 1.5 --input - F.c <<<"2  3 1 2 3  1 1"
    has "$output" "--build-time"
}

@test "a tool is the one that the user's shell would find from their folder" {
    mkdir bin
    stand_in bin/python3 "[ -e .python-version ] || exit 9; CHOSEN=yes exec '$(command -v python3)' -O \"\$@\""
    touch .python-version
    echo 'import os; assert False; print("NO", os.environ["CHOSEN"])' >F.py
    PATH=bin:$PATH passes_on_one_input F.py
}

@test "a runtime that fails only when it runs the program is a toolchain error" {
    stand_in broken 'printf "started as\0\0false\0"'
    echo 'print("NO YES")' >F.py
    PYTHON=./broken refuses 'fails even on the simplest program' stress F.py
}

@test "Python finds modules beside the source, but they hide no standard module" {
    echo 'answer = "NO YES"' >say.py
    echo 'raise SystemExit("a stray file")' | tee random.py >subprocess.py
    echo 'import random, say, sys, threading
def main(): print(say.answer)
if __name__ == "__main__" and "os" not in globals() and len(sys.argv) == 1: threading.Thread(target=main).start()' >F.py
    passes_on_one_input F.py
    [ ! -e __pycache__ ]
}

@test "Python runs the source as its own main script" {
    printf '# Ren\xe9\nprint("NO YES")\n' >latin1.py
    printf 'def f(n): return n and f(n - 1)\nf(997)\nprint("NO YES")\n' >deep.py
    for source in latin1.py deep.py; do
        if python3 "$source"; then
            passes_on_one_input "$source"
        else
            run -1 enigmatic stress "$source"
            same "${lines[0]}" "COMPILE ERROR"
        fi
    done
}

@test "an exception in a thread is the cause" {
    printf 'import threading\nthreading.Thread(target=lambda: [][1]).start()\n' >F.py
    run -1 enigmatic stress --json F.py
    same "$(json_values cause)" "IndexError: list index out of range"
}

@test "an unreadable header or module is no fault of the source" {
    needs util-linux
    echo '#include "game.h"' >F.c
    echo 'import game' >F.py
    touch game.h game.py
    chmod 0 game.h game.py
    for source in F.c F.py; do
        run -2 as_a_user enigmatic stress "$source"
        has "$output" "Permission denied"
    done
}

@test "a program that uses input.txt and output.txt gets a hint about them" {
    echo 'import sys; sys.stdin = open("input.txt"); sys.stdout = open("output.txt", "w")' | cat - "$ROOT/contest/solution.py" >F.py
    run -1 enigmatic stress --time-limit 30 F.py
    has "$output" "FileNotFoundError"
    has "$(tr -s ' \n' '  ' <<<"$output")" "input.txt, and it writes them to the file output.txt"
}

@test "a sanitizer names the right line of a source or a header that has an optimize pragma" {
    needs sanitizers
    printf '%s\n' '#define FAST _Pragma("GCC optimize(\"Ofast\")")' FAST \
        'static int next(int n) { return n + 1; }' >'my dir/fast.h'
    printf '%s\n' "#  pragma GCC \\" '    optimize 3' '#include "fast.h"' '#include <stdio.h>' \
        'int main(void) {' 'volatile int n = 2147483647;' 'n = STEP;' 'puts("NO YES"); }' >'my dir/F.c'
    cp 'my dir/F.c' 'my dir/F.cc'
    CC="cc -DSTEP=n+1" run -1 enigmatic stress --shrink-time 0.01 --input - 'my dir/F.c' <<<"2  3 1 2 3  1 1"
    sanitizer_error_is_at F.c:7
    CXX="c++ -DSTEP=next(n)" run -1 enigmatic stress --shrink-time 0.01 --input - 'my dir/F.cc' <<<"2  3 1 2 3  1 1"
    sanitizer_error_is_at fast.h:3
}
