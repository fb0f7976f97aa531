#!/usr/bin/env bats
# `stress` on the programs in tests/programs. contest.bats tests the wrong solutions of the package.
# shellcheck disable=SC2030,SC2031 # each test sets its own tools
load ../common
load ../programs/sanitizer_report

PROGRAMS=$ROOT/tests/programs

# times_out_on SOURCE GEN_OPTION...: the source times out on the generated hack, and the report says
# that it is fast on random values.
times_out_on() {
    enigmatic gen --answer no "${@:2}" >in
    run -1 enigmatic stress --time-limit 1.2 --input in "$1"
    has "${lines[0]}" TIME-OUT
    has "$output" "The same number of random values takes only"
}

# Let chains need Rust 1.88.
has_let_chains() {
    [ "$(rustc --version | cut -d . -f 2)" -ge 88 ]
}

@test "programs that rely on a judge's environment pass" {
    { echo 3 && enigmatic gen --cases 2 --size 9 --max 3 | tail -n +2 && enigmatic gen --size 2e5 --answer no | tail -n +2; } >in
    for source in "$PROGRAMS"/right/*; do
        echo "$source"
        [[ $source != */let_chain.rs ]] || has_let_chains || continue
        [[ $source != */pragma_target.cc ]] || grep -qs avx2 /proc/cpuinfo || continue
        run -0 enigmatic stress --time-limit 30 --input in "$source"
        lacks "$output" "left out"
    done
    same "$(find . -type f -not -name 'separate-stderr*')" ./in
}

@test "those programs also pass as students, confined, with the tools of a home folder or of conda" {
    enigmatic gen --cases 9 --size 9 --max 3 >in
    cp -R "$PROGRAMS/right" class
    cp "$ROOT"/contest/{solution.py,Solution.java} class
    has_let_chains || rm class/let_chain.rs
    grep -qs avx2 /proc/cpuinfo || rm class/pragma_target.cc
    run -0 enigmatic stress --time-limit 30 --input in class
    lacks "$output" "no sanitizers"

    [ -d "$ROOT/build/jdk8" ] || skip "set-up needs micromamba to fetch Java 8, Python 2 and GCC 13"
    mkdir conda
    cp "$ROOT"/contest/{solution.cc,Solution.java} conda
    echo "print '$(enigmatic in | xargs)'" >conda/F.py
    export JAVAC=$ROOT/build/jdk8/bin/javac JAVA=$ROOT/build/jdk8/bin/java PYTHON=$ROOT/build/python2/bin/python2
    CXX=$ROOT/build/gcc-13/bin/x86_64-conda-linux-gnu-g++ run -0 enigmatic stress --time-limit 30 --input in conda
    lacks "$output" "no sanitizers"
}

@test "a hash table with a large fixed reserve() is hacked" {
    times_out_on "$PROGRAMS/wrong/reserved_map.cc" --size 3e5 --buckets 78779
}

@test "a hash table that calls reserve(n) for each case is hacked" {
    times_out_on "$PROGRAMS/wrong/reserves_n.cc" --cases 9 --size 30726 --shape reserved-hash
}

@test "undefined behaviour that happens to work is caught" {
    for source in "$PROGRAMS/wrong/lucky_overflow.cc" "$ROOT/contest/wrong/undefined_behaviour/one_past.cc"; do
        run -1 enigmatic stress --shrink-time 0.5 "$source"
        sanitizer_error_is_at "$(basename "$source"):[1-9]*"
        has "$output" "Without sanitizers the program passed this input"
    done
}

@test "the hash table of Clang's library is hacked" {
    CXX='clang++ -stdlib=libc++' times_out_on "$ROOT/contest/wrong/time_limit_exceeded/hash_map.cc" \
        --size 3e5 --shape gcc-hash --buckets 51437
}

@test "the sort of Java 8 is hacked, and the reference solution is not" {
    [ -d "$ROOT/build/jdk8" ] || skip "set-up needs micromamba to fetch Java 8"
    export JAVAC=$ROOT/build/jdk8/bin/javac JAVA=$ROOT/build/jdk8/bin/java
    times_out_on "$PROGRAMS/wrong/ArraysSort.java" --size 299999 --shape java-sort
    run -0 enigmatic stress --input in "$ROOT/contest/Solution.java"
}
