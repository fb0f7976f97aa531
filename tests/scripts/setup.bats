#!/usr/bin/env bats
# Tests scripts/setup on a made-up system, whose PATH holds only basic utilities and stand-in tools.
# shellcheck disable=SC2016 # the stand-ins expand their own variables
load ../common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir bin scripts apt
    cp "$ROOT/scripts/setup" scripts
    for utility in awk cp dirname env grep head id paste sort; do
        ln -s "$(command -v $utility)" bin
    done
    stand_in bin/cc true
    stand_in bin/c++ true
    stand_in bin/sudo 'exec "$@"'
    # These are the versions in Ubuntu 22.04.
    tool bin/cmake 'cmake version 3.22.1'
    tool bin/bats 'Bats 1.2.1'
    tool bin/python3 'Python 3.10.12'

    # Like the real apt-get, this one installs nothing if any package is unknown. Installing a package
    # logs its name, and copies the program of that name from apt/ to bin/, if there is one.
    touch unknown-packages installed
    stand_in bin/apt-get '
        for argument; do
            if grep -qxFe "$argument" unknown-packages; then exit 100; fi
        done
        case $* in *update* | *--simulate*) exit 0 ;; esac
        for argument; do
            echo "$argument" >>installed
            if [ -e "apt/$argument" ]; then cp "apt/$argument" bin; fi
        done'
}

# tool FILE VERSION_TEXT
tool() {
    stand_in "$1" "echo '$2'"
}

# set_up TARGET...
set_up() {
    env -i PATH="$PWD/bin" CI="${SETUP_CI:-}" scripts/setup "$@"
}

# is_too_old TARGET PROGRAM VERSION_TEXT MIN_VERSION
is_too_old() {
    tool "bin/$2" "$3"
    run -1 set_up "$1"
    has "$output" "too old. Install $2 $4 or later"
    rm "bin/$2"
}

@test "make run and make test need nothing more on Ubuntu 22.04, not even npm or micromamba" {
    run -0 set_up
    run -0 set_up test
    same "$output" ""
    [ ! -s installed ]
}

@test "a tool that is too old is named, with the version that is needed" {
    is_too_old test bats 'Bats 1.1.0' 1.2.1
    is_too_old test bats 'Bats 1.2.0' 1.2.1
    is_too_old test python3 'Python 3.8.10' 3.9
    is_too_old test-all node v12.22.9 18.18
    is_too_old bench node v18.9.0 18.18
    is_too_old lint npm 6.14.4 7
    is_too_old lint clang-format 'Ubuntu clang-format version 10.0.0-4ubuntu1' 14
    is_too_old lint clang-tidy 'LLVM version 9.0.1' 14
    is_too_old lint shellcheck $'ShellCheck\nversion: 0.5.0' 0.7
    is_too_old package cmake 'cmake version 3.9.6' 3.21
    [ ! -s installed ]
}

@test "versions are compared as numbers" {
    tool bin/bats 'Bats 1.10.0'
    tool bin/cmake 'cmake version 4.0.0-rc1'
    tool bin/python3 'Python 3.9.0'
    run -0 set_up test
}

@test "a compiler that lacks the language standard is named" {
    stand_in bin/c++ 'case $* in *c++17*) exit 1 ;; esac'
    run -1 set_up test
    has "$output" "c++ does not accept -std=c++17"
}

@test "a missing tool is installed, and then its version is checked" {
    mv bin/bats apt
    run -0 set_up test
    has "$output" "installing bats"
    rm bin/cmake
    tool apt/cmake 'cmake version 3.16.3'
    run -1 set_up test
    has "$output" "is version 3.16.3, which is too old"
}

@test "a required package that apt lacks is named, and so is any package where there is no apt" {
    echo zip >unknown-packages
    run -1 set_up package
    has "$output" "by their Debian names: zip"
    rm bin/apt-get bin/bats
    run -1 set_up package test
    has "$output" "by their Debian names: bats zip"
}

@test "apt is asked for firefox-esr only where it exists" {
    echo firefox-esr >unknown-packages
    run set_up test-all
    grep -x chromium installed
    run -1 grep firefox installed
    : >unknown-packages
    run set_up test-all
    grep -x firefox-esr installed
}

@test "without Firefox, set-up says that its tests will be skipped, except in CI" {
    echo firefox-esr >unknown-packages
    run -0 set_up firefox
    has "$output" "Firefox is not installed, so its tests will be skipped"
    SETUP_CI=true run -1 set_up firefox
    has "$output" "by their Debian names: firefox-esr"
}

@test "the coach's guide names every package that make handouts installs, and make package installs no TeX" {
    run set_up package
    has "$output" "installing zip"
    lacks "$output" tex
    run set_up handouts
    has "$output" "installing lmodern texlive"
    for package in ${lines[0]##*: }; do
        grep -F "\`$package\`" "$ROOT/docs/hosting.md"
    done
}
