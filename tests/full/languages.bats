#!/usr/bin/env bats
# `stress FILE` with the real tools of each language, and with other toolchains.
# shellcheck disable=SC2016 # the stand-ins are shell scripts in quotes
load ../common
load ../programs/sanitizer_report

JAVA_MAIN='public static void main(String[] a) { System.out.println("NO YES"); }'

# crashes FILE SOURCE_TEXT CAUSE LOCATION: the report of the crash shows that cause and location.
crashes() {
    printf '%b\n' "$2" >"$1"
    run -1 enigmatic stress --time-limit 30 --input - "$1" <<<"1 1 1"
    has "${lines[0]}" "CRASH: "
    lacks "${lines[0]}" "sanitizer"
    has "$(sed -n '/^The cause:/,/^Again/p' <<<"$output")" "$3"
    has "$(sed -n '/^The cause:/,/^Again/p' <<<"$output")" "$4"
}

@test "each language builds under an awkward file name, and leaves no files behind" {
    mkdir tmp 'my dir'
    for source in "$ROOT"/contest/{solution.cc,Solution.java} "$ROOT/tests/programs/right/"{whole_input.js,sorted.rs,sorted.go}; do
        name="my dir/解答 \$(x) (1).${source##*.}"
        cp "$source" "$name"
        TMPDIR=$PWD/tmp passes_on_one_input "$name" --time-limit 30
        rm "$name"
        same "$(find . -mindepth 2)" ""
    done
}

@test "a syntax error is blamed on the source, and a stub compiler on the toolchain" {
    stand_in failing 'echo "no developer tools were found" >&2; exit 1'
    stand_in silent 'exit 0'
    for pair in cpp:CXX py:PYTHON java:JAVAC js:NODE rs:RUSTC go:GO; do
        source=F.${pair%:*}
        echo 'int int (' >"$source"
        run -1 enigmatic stress "$source"
        same "${lines[0]}" "COMPILE ERROR"
        has "$output" "$source"
        run -2 env "${pair#*:}=./failing" enigmatic stress "$source"
        has "$output" "no developer tools were found"
        has "$output" "variable ${pair#*:}"
        run -2 env "${pair#*:}=./silent" enigmatic stress "$source"
    done
    JAVA='java -Xmx1k' run -2 enigmatic stress "$ROOT/contest/Solution.java"
    has "$output" "Error occurred during initialization of VM"
}

@test "a crash shows its cause and its line" {
    crashes F.java 'class F {\nstatic int f(int n) { return n < 0 ? 0 : 1 + f(n + 1); } public static void main(String[] a) { f(0); } }' StackOverflowError F.java:2
    crashes F.py '\n[][1]' IndexError 'F.py", line 2'
    crashes F.js '\nnull.x' TypeError F.js:2
    crashes F.rs 'fn main() {\n"x".parse::<u8>().unwrap(); }' InvalidDigit F.rs:2
    crashes F.go 'package main\nfunc main() { var a []int; a[0] = 1 }' "index out of range" F.go:2
}

@test "the user's libraries and flags are used" {
    echo 'const char *answer(void) { return "NO YES"; }' | cc -x c -c - -o answer.o
    ar rc libanswer.a answer.o
    printf '#include <stdio.h>\nconst char *answer(void);\nint main(void) { puts(answer()); }\n' >F.c
    CC="cc -Wall -Werror -L. -lanswer" passes_on_one_input F.c
    ran_with_sanitizers
    CC="cc -fno-sanitize=all libanswer.a" passes_on_one_input F.c
    has "$output" "Checks:   none"
    printf 'class F { public static void main(String[] a) { System.out.println("\xe9".charAt(0) == 233 ? "NO YES" : ""); } }' >F.java
    JAVAC='javac -encoding ISO-8859-1' JAVA='java -XX:+UseParallelGC' passes_on_one_input --time-limit 30 F.java
}

@test "the sanitizer build runs without address randomisation, which breaks older sanitizers" {
    needs fixed-addresses
    printf '%s\n' '#include <stdio.h>' '#include <sys/personality.h>' \
        'int main(void) { puts(personality(0xffffffff) & ADDR_NO_RANDOMIZE ? "NO" : "YES"); }' >F.c
    run -1 enigmatic stress --input - F.c <<<"1 1 1"
    has "$output" 'Got:      "NO"'
}

@test "sanitizers that sometimes fail to start do not change the verdict" {
    c_main F.c 'static int a[2], n = 2; if (a[n] == 77) return 1;'
    stand_in flaky-cc 'cc "$@" || exit
        case "$*" in *-fsanitize*) ;; *) exit 0 ;; esac
        while [ "$1" != -o ]; do shift; done
        mv "$2" "$2.real" && cp starter "$2"'
    stand_in starter '[ $(($(od -An -N1 -tu1 /dev/urandom) % 4)) = 0 ] && kill -SEGV $$; exec "$0.real"'
    CC=./flaky-cc run -1 enigmatic stress --input - F.c <<<"2  3 1 2 3  1 1"
    sanitizer_error_is_at F.c:4
}

@test "a Java file may have any public class, a package and a byte-order mark, but not an ambiguous main class" {
    printf '\xef\xbb\xbf%s\r\n' "package enigmatic; class Path {} class Finder {} public final class Answer { $JAVA_MAIN }" >F.java
    passes_on_one_input --time-limit 30 F.java
    run -1 enigmatic stress --time-limit 30 --shrink-time 0.01 --input - "$ROOT/tests/programs/wrong/TwoMains.java" <<<"1 2 1 1"
    has "${lines[0]}" "WRONG ANSWER"
    echo "class A { $JAVA_MAIN } class B { $JAVA_MAIN }" >F.java
    refuses "several classes have a main(): A B" stress F.java
    echo 'class G { public static void main(String[] a) { System.out.println(new long[1 << 27].length); } }' >G.java
    run -1 enigmatic stress --time-limit 30 G.java
    has "${lines[0]}" "MEMORY LIMIT"
}

@test "imports are found beside the source, and other files there have no effect" {
    mkdir -p home/util
    cd home
    echo 'package util; public class Say { public static String it = "NO YES"; }' >util/Say.java
    echo 'class F { public static void main(String[] a) { System.out.println(util.Say.it); } }' >F.java
    echo "import java.util.*; class Alone { ArrayList<String> list; $JAVA_MAIN }" >F.alone.java
    echo 'exports.it = "NO YES";' >say.cjs
    echo 'const readline = require("readline"); console.log(require("./say.cjs").it);' >F.js
    echo 'import { EOL } from "os"; console.log("NO YES", EOL);' >F.module.js
    echo 'import say from "./say.cjs"; console.log(await say.it);' >F.mjs
    echo 'pub const IT: &str = "NO YES";' >say.rs
    echo 'mod say; fn main() { if cfg!(ONLINE_JUDGE) { println!("{}", say::IT); } }' >F.rs
    cp "$ROOT/tests/programs/right/sorted.go" F.go
    echo 'not Java' >ArrayList.java
    echo 'not a module' | tee go.mod >go.work
    echo '{ "type": "module" }' >package.json
    before=$(find .)
    for source in F.*; do
        echo "$source"
        passes_on_one_input --time-limit 30 "$source"
    done
    same "$(find .)" "$before"
}

@test "C++20 builds, and a typo in C++17 is not buried under errors from C++20" {
    printf '#include <cstdio>\n#include <span>\nint main() { std::span<int> none; std::puts("NO YES"); }\n' >F.CPP
    passes_on_one_input F.CPP
    printf 'int concept, requires;\nint main() { return typo; }\n' >F.cc
    run -1 enigmatic stress F.cc
    has "$output" typo
    lacks "$output" concept
}

@test "with libc++, a feature of libstdc++ is either supplied or reported as missing" {
    export CXX='clang++ -stdlib=libc++'
    printf '#include <bits/stdc++.h>\nint main() { int a[2] = {}; std::random_shuffle(a, a + 2); std::cout << "NO YES"; }\n' >F.C
    passes_on_one_input F.C
    [ "$(clang -dumpversion | cut -d . -f 1)" -ge 18 ] || lacks "$output" "library's checks"
    for text in '#include <ext/pb_ds/assoc_container.hpp>' '#include <algorithm>\nint main() { return std::__lg(8); }'; do
        printf '%b\n' "$text" >F.C
        run -2 enigmatic stress F.C
        has "$output" "GCC's own C++ library"
    done
    echo 'int main() { return typo; }' >F.C
    run -1 enigmatic stress F.C
}

@test "a program with its own operator new passes under Clang too" {
    CXX=clang++ passes_on_one_input "$ROOT/tests/programs/right/own_allocator.cc"
}

@test "old C passes under the newest compilers" {
    for compiler in gcc-newest/bin/x86_64-conda-linux-gnu-gcc clang-newest/bin/clang; do
        [ -e "$ROOT/build/$compiler" ] || skip "make cross has not fetched them"
        CC=$ROOT/build/$compiler passes_on_one_input "$ROOT/tests/programs/right/typed_compare.c"
    done
}

@test "Python 2 runs its own sources" {
    [ -d "$ROOT/build/python2" ] || skip "set-up needs micromamba to fetch Python 2"
    echo 'print "NO", "YES"' >F.py
    PYTHON=$ROOT/build/python2/bin/python2 passes_on_one_input F.py
}

@test "a compiler that runs out of memory is not a compile error" {
    needs /proc
    run -2 bash -c 'ulimit -v 120000; exec enigmatic stress --jobs 1 "$0"' "$ROOT/tests/programs/right/pragma_optimize.cc"
    has "$output" "ulimit -v"
}

@test "a pass without sanitizers under ulimit -v names that limit" {
    needs sanitizers /proc
    c_main F.c ''
    run -0 bash -c 'ulimit -v 4000000; exec enigmatic stress --input - F.c' <<<"2  3 1 2 3  1 1"
    has "$output" "ulimit -v"
    lacks "$output" "toolchain has no"
}

@test "a full disk is not a compile error, and is no reason to pass without sanitizers" {
    c_main F.c ''
    needs /dev/full
    stand_in full-cc 'case "$*" in *"$FAILS_WITH"*) exec cc -S F.c -o - >/dev/full ;; esac; exec cc "$@"'
    for flag in ' F.c' -fsanitize; do
        FAILS_WITH=$flag CC=./full-cc run -2 enigmatic stress --input - F.c <<<"2  3 1 2 3  1 1"
        has "$output" "No space left on device"
    done
}

@test "C++14 is tried only if the user asks for it" {
    printf '%s\n' '#include <cstdio>' '#include <vector>' 'using namespace std;' 'int data[9];' \
        'int main() { puts("NO YES"); return data[0]; }' >F.cc
    run -1 enigmatic stress F.cc
    has "$output" "ambiguous"
    CXX='c++ -std=c++14' passes_on_one_input F.cc
}

@test "<bits/stdc++.h> declares assert(), even if the library's own header does not" {
    mkdir -p library/bits
    echo '#include <cstdio>' >library/bits/stdc++.h
    printf '#include <bits/stdc++.h>\nint main() { assert(std::puts("NO YES")); }\n' >F.cc
    CPLUS_INCLUDE_PATH=library passes_on_one_input F.cc
}

@test "a pb_ds container gets the library's checks without its slow debug mode" {
    printf '%s\n' '#include <cstdio>' '#include <ext/pb_ds/assoc_container.hpp>' \
        'int main() { __gnu_pbds::tree<int, int> t; for (int i = 0; i < 50000; i++) t[i]; puts("NO YES"); }' >F.cc
    passes_on_one_input F.cc
    ran_with_sanitizers
}

@test "a source that needs x86 gets no verdict from a compiler for ARM" {
    printf '#include <immintrin.h>\nint main(void) { return 0; }\n' >F.c
    CC='clang --target=aarch64-linux-gnu -ffreestanding' run -2 enigmatic stress F.c
    has "$output" "needs an x86 CPU"
}

@test "an empty source is called empty in every language" {
    mkdir class
    touch class/F.{c,cc,py,java,js,rs,go}
    run -1 enigmatic stress --time-limit 30 class
    has "$output" "7  empty source"
}

@test "a Go file that is not in package main is a compile error" {
    printf 'package game\nfunc main() {}\n' >F.go
    run -1 enigmatic stress --json F.go
    same "$(json_values verdict),$(json_values cause)" "COMPILE ERROR,F.go: a program must be in package main"
}

@test "an ES module imports its neighbours, and its typo is the error that is shown" {
    echo '{ "type": "module" }' >package.json
    echo 'console.log("NO YES");' >solve.js
    echo 'import "./solve.js";' >F.js
    passes_on_one_input F.js
    has "$output" "builds as an ES module, but not as CommonJS"
    echo 'let x = ;' >>F.js
    run -1 enigmatic stress --json F.js
    has "$(json_values cause)" "F.js:2: SyntaxError: Unexpected token"
}

@test "Java's own error is the cause, from a thread or from the launcher" {
    mkdir -p class/typo
    in_thread='class F { public static void main(String[] a) { new Thread(() -> System.out.println(%s)).start(); } }'
    echo "${in_thread/\%s/a[1]}" >class/exception.java
    echo "${in_thread/\%s/new long[1 << 27].length}" >class/memory.java
    echo 'class F { public void main(int a) {} }' >class/no_main.java
    echo 'class Main { int }' >class/typo/Main.java
    echo 'class Game { static int aLongerFile; }' >class/typo/Game.java
    run -1 enigmatic stress --time-limit 30 --json class
    same "$(json_values verdict)" "MISSING OUTPUT,MEMORY LIMIT,CRASH,COMPILE ERROR"
    has "$(json_values cause)" ArrayIndexOutOfBoundsException
    lacks "$(json_values cause)" JavaFX
}

@test "a Java library for a class needs --allow-read, and is never a compile error" {
    needs Landlock
    mkdir class library
    echo 'public class Say { public static String it = "NO YES"; }' >library/Say.java
    javac library/Say.java
    echo 'class F { public static void main(String[] a) { System.out.println(Say.it); } }' >class/F.java
    export JAVAC='javac -cp library' JAVA='java -cp library'
    run -2 enigmatic stress --time-limit 30 --input - class <<<"2  3 1 2 3  1 1"
    has "$output" --allow-read
    run -0 enigmatic stress --time-limit 30 --input - --allow-read library class <<<"2  3 1 2 3  1 1"
}

@test "a target pragma above the includes passes under GCC 13" {
    [ -d "$ROOT/build/gcc-13" ] || skip "set-up needs micromamba to fetch GCC 13"
    grep -q avx2 /proc/cpuinfo || skip "needs AVX2"
    CXX=$ROOT/build/gcc-13/bin/x86_64-conda-linux-gnu-g++ passes_on_one_input "$ROOT/tests/programs/right/pragma_target.cc"
    ran_with_sanitizers
}

@test "a Java project with packages passes, and an error in a helper is shown" {
    mkdir -p src/com/{x,y} flat
    echo 'package com.y; public class Yes { public static String text = "YES"; }' >src/com/y/Yes.java
    echo 'package com.x; class No { static String text = "NO "; }' | tee flat/No.java >src/com/x/No.java
    echo 'package com.x; public class Main { public static void main(String[] a) {
        System.out.println(No.text + com.y.Yes.text); } }' >src/com/x/Main.java
    sed 's/com.y.Yes.text/"YES"/' src/com/x/Main.java >flat/Main.java
    passes_on_one_input --time-limit 30 flat/Main.java
    passes_on_one_input --time-limit 30 src/com/x/Main.java
    echo 'module project {}' >src/module-info.java
    passes_on_one_input --time-limit 30 src/com/x/Main.java

    echo 'package com.x; class No { static String text = 1; }' >flat/No.java
    run -1 enigmatic stress flat/Main.java
    has "$output" "No.java:1: error: incompatible types"
}
