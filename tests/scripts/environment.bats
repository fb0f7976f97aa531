#!/usr/bin/env bats
# Tests that the scripts ignore the variables with which a user's shell configures standard tools.
# tests/full/rebuild.bats builds the problem package with these variables exported.
# shellcheck disable=SC2016 # the patterns and the stand-ins contain dollar signs
load ../common

# scripts_that_run COMMAND: Lists the shell scripts that name the command outside a comment.
scripts_that_run() {
    find "$ROOT" \( -path "$ROOT/build" -o -name .git \) -prune -o -type f -exec grep -lx '#!/bin/sh' {} + |
        while read -r script; do
            if grep -qE "^([^#]*[ (|])?$1 " "$script"; then
                echo "$script"
            fi
        done
}

# is_unset_wherever_run COMMAND VARIABLE: Each script must unset the variable before it runs the command.
is_unset_wherever_run() {
    scripts_that_run "$1" >scripts
    [ -s scripts ]
    while read -r script; do
        echo "$script must unset $2"
        grep -m 1 -E "^unset |^([^#]*[ (|])?$1 " "$script" | grep -qE "^unset [^#]*$2 "
    done <scripts
}

@test "a script unsets the variables that configure cd, grep and zip before it runs them" {
    is_unset_wherever_run cd CDPATH
    is_unset_wherever_run grep GREP_OPTIONS
    is_unset_wherever_run zip ZIP
    is_unset_wherever_run zip ZIPOPT
}

@test "the makefiles and the manual give cd only paths that CDPATH does not apply to" {
    run -1 grep -E '(^|[[:space:](@])cd [^./~]' "$ROOT"/{Makefile,README.md} "$ROOT"/*/*.mk "$ROOT"/docs/*.md
}

@test "a script stays in its own checkout when CDPATH names another one" {
    mkdir -p bin mine/.ci other/.ci
    cp "$ROOT/.ci/run" mine/.ci
    stand_in bin/make 'basename "$(pwd)"'
    cd mine
    run -0 env CDPATH="$BATS_TEST_TMPDIR/other" PATH="$BATS_TEST_TMPDIR/bin:$PATH" .ci/run
    same "$(uniq <<<"$output")" mine
}

@test "the tests' own cd ignores CDPATH" {
    run -0 env CDPATH=. BATS_TEST_DIRNAME="$BATS_TEST_DIRNAME" bash -c '
        bats_require_minimum_version() { :; }
        source "$BATS_TEST_DIRNAME/../common.bash"
        mkdir folder && cd folder'
    same "$output" ""
}
