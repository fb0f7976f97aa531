#!/usr/bin/env bats
# `stress FILE`, which builds the file first.
load ../common

setup() {
    mkdir -p "$BATS_TEST_TMPDIR/tmp" "$BATS_TEST_TMPDIR/home/my dir"
    cd "$BATS_TEST_TMPDIR/home" || return
    export TMPDIR=$BATS_TEST_TMPDIR/tmp
}

teardown() {
    same "$(ls -A "$TMPDIR")" ""
}

@test "each language builds under an awkward name, and leaves nothing" {
    for source in "$ROOT"/contest/solution.* "$ROOT/contest/Solution.java" "$ROOT/tests/programs/right/"{whole_input.js,sorted.rs,sorted.go}; do
        name="my dir/解答 \$(x) (1).${source##*.}"
        cp "$source" "$name"
        passes_on_one_input "$name" --time-limit 30
        same "$(find . -type f)" "./$name"
        rm "$name"
    done
}

@test "a source passes every stage, and the summary says what was checked" {
    run -0 enigmatic stress --time-limit 30 "$ROOT/contest/solution.c"
    has "$output" "inputs also ran on a build with the sanitizers"
    has "$output" "Hacks:    gcc-hash, python-dict"
    has "$output" "java-sort"
}

@test "a Java file may have any public class, a package, and a byte-order mark" {
    printf '\xef\xbb\xbf%s\r\n' 'package a.b; /* public class Not { */ class Help { String s = "}\""; char c = '"'{'"'; }
        public final class Answer { public static void main(String[] a) { System.out.println("NO YES"); } }' >F.java
    passes_on_one_input F.java --time-limit 30
    echo 'class G { public static void main(String[] a) { System.out.println(new long[1 << 27].length); } }' >G.java
    run -1 enigmatic stress --time-limit 30 G.java
    has "${lines[0]}" "MEMORY LIMIT"
}

@test "new C++ builds, and so does a file named like a Python module or an option" {
    printf '#include <cstdio>\n#include <span>\nint main() { std::span<int> none; std::puts("NO YES"); }\n' >@F.CPP
    passes_on_one_input @F.CPP
    echo 'import random; print("NO YES" * random.randint(1, 1))' >random.py
    passes_on_one_input random.py
}

@test "a sanitizer's finding is a crash, with its file and line" {
    source=$ROOT/contest/wrong/undefined_behaviour/one_past.cc
    run -1 enigmatic stress "$source"
    same "${lines[0]}" "CRASH: a check failed at one_past.cc:$(grep -n 'a\[i + 1\]' "$source" | cut -d: -f1)"
    has "$output" out-of-bounds
    run -1 sh -c "${lines[-1]#Again:}"
    has "${lines[0]}" one_past.cc
    printf '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { int t, *volatile a = malloc(4); scanf("%%d", &t);
        for (int i = 0; i < 99999; i++) fputs("chatter\\n", stderr);\n a[t] = 1; puts("YES"); }\n' >F.c
    run -1 enigmatic stress --shrink-time 0.1 --input - F.c <<<"1 1 1"
    has "${lines[0]}" F.c:5
    has "$output" heap-buffer-overflow
}

@test "leaks are not faults" {
    printf '#include <stdio.h>\n#include <stdlib.h>\nvoid *volatile p;\nint main(void) { p = malloc(9); p = 0; puts("NO YES"); }\n' >F.c
    passes_on_one_input F.c
    has "$output" "1 input also ran"
}

@test "the user's compiler is taken, and one without sanitizers is said to be" {
    # shellcheck disable=SC2016
    printf '#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1 ;; esac\nexec cc "$@"\n' >plain-cc
    chmod +x plain-cc
    printf '#include <stdio.h>\nint main(void) { puts(FIRST " YES"); }\n' >F.c
    CC='./plain-cc -DFIRST="NO"' passes_on_one_input F.c
    has "$output" "Checks:   not done"
}

@test "a compile error is shown, and a missing tool is named" {
    for each in c:CC cpp:CXX py:PYTHON java:JAVAC js:NODE rs:RUSTC go:GO; do
        echo 'int int (' >"F.${each%:*}"
        run -1 enigmatic stress "F.${each%:*}"
        same "${lines[0]}" "COMPILE ERROR"
        has "$output" "F.${each%:*}"
        run -2 env "${each#*:}=no-such-tool" enigmatic stress "F.${each%:*}"
        has "$output" '"no-such-tool", which was not found'
    done
    refuses "missing.cpp: cannot open" stress missing.cpp
    printf '\xff\xfei\0' >wide.c
    refuses UTF-16 stress wide.c
    refuses 'leave out the "--"' stress -- ./F.cpp
}

@test "a program that reads input.txt gets a hint" {
    echo 1 1 1 >input.txt
    printf '#include <stdio.h>\nint main(void) { freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); puts("YES"); }\n' >F.c
    echo 'print(open("input.txt").read())' >F.py
    for source in F.c F.py; do
        run -1 enigmatic stress $source
        has "$output" "Hint:"
    done
    [ ! -e output.txt ]
    echo pass >F.py
    run -1 enigmatic stress F.py
    lacks "$output" "Hint:"
}

@test "a program needs no --, and a script keeps its arguments" {
    # shellcheck disable=SC2016
    printf '#!/bin/sh\necho NO "${1:-YES}"\n' | tee mine >script.py
    chmod +x mine script.py
    passes_on_one_input mine
    passes_on_one_input ./script.py yes
    passes_on_one_input -- ./script.py
    install -m 755 "$ROOT/contest/solution.c" F.c
    passes_on_one_input ./F.c --seed 2
}
