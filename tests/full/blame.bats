#!/usr/bin/env bats
# A verdict is about the program. Trouble in our own tools is exit 2, or a check that is left out.
# shellcheck disable=SC2016 # the stand-ins are shell scripts in quotes
load ../common

# stand_in NAME SCRIPT
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

prints_no_yes() {
    printf '#include <stdio.h>\nint main(void) { puts("NO YES"); }\n' >"$1"
}

@test "a stub in place of any tool is named, with its own words" {
    stand_in failing 'echo "no developer tools were found" >&2; exit 1'
    stand_in silent 'exit 0'
    for each in c:CC cpp:CXX py:PYTHON java:JAVAC js:NODE rs:RUSTC go:GO; do
        echo "anything" >"F.${each%:*}"
        run -2 env "${each#*:}=./failing" enigmatic stress "F.${each%:*}"
        has "$output" "no developer tools were found"
        has "$output" "variable ${each#*:}"
        run -2 env "${each#*:}=./silent" enigmatic stress "F.${each%:*}"
    done
}

@test "a JVM that cannot start is not the program's fault" {
    JAVA='java -Xmx1k' run -2 enigmatic stress "$ROOT/contest/Solution.java"
    has "$output" "Error occurred during initialization of VM"
    run -1 enigmatic stress -- java -Xmx1k Solution
    has "$output" "Error occurred during initialization of VM"
}

@test "one limit covers all the building" {
    prints_no_yes F.cpp
    stand_in hanging 'echo call >>calls; exec sleep 1000'
    CXX=./hanging run -2 enigmatic stress --build-time 1 F.cpp
    has "$output" "see --build-time"
    same "$(wc -l <calls)" 2
}

# flaky_compiler FAILURE: its sanitized programs start only at every third try.
flaky_compiler() {
    stand_in flaky-cc 'cc "$@" || exit
        case "$*" in *-fsanitize*) ;; *) exit 0 ;; esac
        while [ "$1" != -o ]; do shift; done
        mv "$2" "$2.real" && cp '"$PWD"'/starter "$2"'
    stand_in starter 'echo >>tries; [ $(($(wc -l <tries) % 3)) = 0 ] && exec "$0.real"; '"$1"
}

@test "sanitizers that start only now and then change no verdict" {
    prints_no_yes right.c
    printf '#include <stdio.h>\nint a[2], n = 2;\nint main(void) { puts(a[n] == 77 ? "" : "NO YES"); }\n' >overrun.c
    for failure in 'echo "ERROR: AddressSanitizer: SEGV" >&2; exit 1' 'while :; do :; done'; do
        flaky_compiler "$failure"
        CC=./flaky-cc passes_on_one_input right.c
        has "$output" "1 input also ran on a build with the sanitizers"
    done
    flaky_compiler 'kill -SEGV $$'
    CC=./flaky-cc run -1 enigmatic stress --shrink-time 0.01 --input - overrun.c <<<"2  3 1 2 3  1 1"
    same "${lines[0]}" "CRASH: a check failed at overrun.c:3"
}

@test "the user's flags may be quoted, and win over ours" {
    mkdir 'my dir'
    echo 'const char *answer(void);' >'my dir/answer.h'
    echo 'const char *answer(void) { return "NO YES"; }' | cc -x c -c - -o answer.o
    ar rc libanswer.a answer.o
    printf '#include <stdio.h>\n#include <answer.h>\n#if defined __OPTIMIZE__ || defined ONLINE_JUDGE\n#error\n#endif
        int main(void) { puts(answer()); }\n' >F.c
    CC="nice -n 1 cc -I\"my dir\" -O0 -UONLINE_JUDGE -L. -lanswer" passes_on_one_input F.c
    has "$output" "1 input also ran"
    printf 'class F { public static void main(String[] a) { System.out.println("\xe9".length() == 1 && "\xe9".charAt(0) == 233 ? "NO YES" : ""); } }' >F.java
    JAVAC='javac -encoding ISO-8859-1' JAVA='java -XX:+UseParallelGC' passes_on_one_input --time-limit 30 F.java
}

@test "Java's own tools choose the class, and we never guess" {
    run -1 enigmatic stress --time-limit 30 --shrink-time 0.01 --input - "$ROOT/tests/programs/wrong/TwoMains.java" <<<"1 2 1 1"
    has "${lines[0]}" "WRONG ANSWER"
    main='public static void main(String[] a) { System.out.println("NO YES"); }'
    printf '// \\u000a public class \\u0041nswer {\r %s }' "$main" >F.java
    passes_on_one_input --time-limit 30 F.java
    echo "class A { $main } class B { $main }" >F.java
    refuses "several classes have a main(): A B" stress F.java
}

@test "modules and packages beside the source are found, and nothing is left there" {
    mkdir -p home/util
    echo 'package util; public class Say { public static String it = "NO YES"; }' >home/util/Say.java
    echo 'class F { public static void main(String[] a) { System.out.println(util.Say.it); } }' >home/F.java
    echo 'it = "NO YES"' >home/say.py
    echo 'import say; print(say.it)' >home/F.py
    echo 'exports.it = "NO YES";' >home/say.js
    echo 'const readline = require("readline"); console.log(require("./say").it);' >home/F.js
    echo 'import say from "./say.js"; console.log(await say.it);' >home/F.mjs
    echo 'pub const IT: &str = "NO YES";' >home/say.rs
    echo 'mod say; fn main() { if cfg!(ONLINE_JUDGE) { println!("{}", say::IT); } }' >home/F.rs
    before=$(find home)
    for source in home/F.*; do
        passes_on_one_input --time-limit 30 "$source"
    done
    same "$(find home)" "$before"
}

@test "with Clang's library, the header of all headers is supplied, and GCC's extensions are named" {
    printf '#include <bits/stdc++.h>\nint main() { std::cout << std::string("YES"); }\n' >F.C
    CXX='clang++ -stdlib=libc++' run -1 enigmatic stress --shrink-time 0.01 --input - F.C <<<"1 1 2"
    has "${lines[0]}" "WRONG ANSWER"
    echo '#include <ext/pb_ds/assoc_container.hpp>' >F.C
    CXX='clang++ -stdlib=libc++' run -2 enigmatic stress F.C
    has "$output" "needs GCC's own C++ library"
}

@test "a source that we cannot build is told what we can" {
    echo 'fun main() {}' | tee F.kt >F.cs
    chmod +x F.cs
    for source in F.kt F.cs; do
        refuses ".rs .go" stress $source
        refuses "enigmatic stress -- " stress $source
    done
}
