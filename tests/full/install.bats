#!/usr/bin/env bats
# Installs, packages and links the library as a user would, with the commands in docs/library.md.
# The clone and its build are deleted first, so that no test can depend on them.
load ../common

WORK=$BATS_FILE_TMPDIR
PREFIX=$WORK/home/.local
unset MAKEFLAGS

# code_in_manual HEADING NUMBER: prints one code block of docs/library.md. The blocks are numbered from
# 1, starting at HEADING.
code_in_manual() {
    awk -v heading="$1" -v wanted="$2" '
        $0 == heading { after_heading = 1 }
        after_heading && /^```/ { fences++; next }
        fences == 2 * wanted - 1' "$ROOT/docs/library.md"
}

setup_file() {
    cd "$WORK" || return
    # Make a repository from the working tree, so that uncommitted changes are tested too.
    git init -q origin
    tar -C "$ROOT" --exclude=./build --exclude=./.git -cf - . | tar -C origin --no-same-owner -xf -
    git -C origin add -A
    git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm test
    git clone -q "file://$WORK/origin" clone
    cmake -S clone -B clone/build -DCMAKE_C_FLAGS_RELEASE=-Og -DENIGMATIC_LTO=OFF # builds faster
    (cd clone && code_in_manual "### Installing" 1 | HOME=$WORK/home sh -e && mv solve "$WORK")
    (cd clone/build && cpack && mv ./*.deb ./*.tar.gz CMakeCache.txt "$WORK")
    rm -rf clone
}

assert_solves() {
    same "$(echo 2 3 1 2 3 1 1 | "$1" | xargs)" "NO YES"
}

@test "the manual's commands install the library and build the example" {
    same "$("$WORK/solve")" "3 5 2 leaves 8 4 2 4"
}

@test "the installed program, the .deb and the tarball all solve an input" {
    assert_solves "$PREFIX/bin/enigmatic"
    dpkg-deb -x "$WORK"/enigmatic_*.deb deb
    assert_solves deb/usr/bin/enigmatic
    tar -xf "$WORK"/enigmatic-*.tar.gz
    assert_solves enigmatic-*/bin/enigmatic
    for folder in "$PREFIX" deb/usr; do
        (cd "$folder" && ls include/enigmatic.h lib/libenigmatic.{a,so,so.1} share/man/man1/enigmatic.1* share/bash-completion/completions/enigmatic)
    done
}

@test "the .deb has no lintian error, and states the licence of the libc that it contains" {
    lintian --fail-on error "$WORK"/enigmatic_*.deb
    dpkg-deb -x "$WORK"/enigmatic_*.deb deb
    has "$(cat deb/usr/share/doc/enigmatic/copyright)" LGPL-2.1
}

@test "plain make installs nothing" {
    lacks "$(make -n -C "$ROOT")" setup
    has "$(make -n -C "$ROOT" run)" setup
}

@test "a plain configure does not look for test tools" {
    run -1 grep -E '^(CMOCKA|CMAKE_CXX_COMPILER)' "$WORK/CMakeCache.txt"
}

@test "the exported symbols match symbols.txt, and a consumer calls each one" {
    nm -D --defined-only "$PREFIX/lib/libenigmatic.so" | cut -d' ' -f3 | LC_ALL=C sort | diff "$ROOT/tests/consumer/symbols.txt" -
    same "$(nm -g --defined-only "$PREFIX/lib/libenigmatic.a" | awk 'NF == 3 && $3 !~ /^enig_/')" ""
    while read -r name; do
        grep -q "$name(" "$ROOT"/tests/consumer/*.c
    done <"$ROOT/tests/consumer/symbols.txt"
}

@test "a consumer builds with pkg-config, as C and as C++" {
    read -ra flags < <(PKG_CONFIG_PATH=$PREFIX/lib/pkgconfig pkg-config --cflags --libs --static enigmatic)
    for source in "$ROOT"/tests/consumer/*.c; do
        cc -std=c11 -Wall -Wextra -pedantic -Werror "$source" "${flags[@]}" -static -o as_c
        g++ -std=c++11 -Wall -Wextra -pedantic -Werror -x c++ "$source" "${flags[@]}" -o as_cxx
        same "$(./as_c) $(LD_LIBRARY_PATH=$PREFIX/lib ./as_cxx)" "ok ok"
    done
}

@test "a consumer builds with find_package" {
    cmake -S "$ROOT/tests/consumer" -B out -DCMAKE_PREFIX_PATH="$PREFIX"
    cmake --build out -j 2
    same "$(out/with_shared) $(out/with_static)" "ok ok"
}

@test "the manual's CMake steps, as pasted, build and run its first program" {
    git clone -q "file://$WORK/origin" checkout
    cd checkout
    code_in_manual "## A first program" 1 >examples/solve.c
    eval "$(code_in_manual "### In a CMake project" 1)"
    code_in_manual "### In a CMake project" 2 >CMakeLists.txt
    run -0 sh -ec "$(code_in_manual "### In a CMake project" 3)"
    same "${lines[-1]}" "3 5 2 leaves 8 4 2 4"
}

@test "FetchContent can clone the repository, and builds the library and nothing else" {
    cp "$ROOT/tests/consumer/consumer.c" solve.c
    code_in_manual "### In a CMake project" 2 |
        sed "s|SOURCE_DIR \"[^\"]*\"|GIT_REPOSITORY \"$WORK/origin\" GIT_TAG origin/HEAD|" >CMakeLists.txt
    printf '%s\n' 'add_executable(with_shared solve.c)' \
        'target_link_libraries(with_shared PRIVATE enigmatic::enigmatic)' >>CMakeLists.txt
    cmake -B out
    cmake --build out -j 2
    same "$(out/app) $(out/with_shared)" "ok ok"
    same "$(find out -name '*.o' | grep -E '/src/(cli|input|os|testdata|tester|util|view)/')" ""
    run -1 grep '^CMOCKA' out/CMakeCache.txt
}
