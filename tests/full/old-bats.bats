#!/usr/bin/env bats
# Tests that the tests can run with bats 1.2.1, which is the version in Ubuntu 22.04.
load ../common

# Runs bats 1.2.1 without the variables of the bats that runs this file.
old_bats() {
    env -i PATH="$PATH" ENIGMATIC_BUILD="${ENIGMATIC_BUILD:-}" PYTHON_FOLDER="${PYTHON_FOLDER:-}" \
        "$ROOT/build/old-bats/node_modules/bats/bin/bats" --timing "$@"
}

setup() {
    needs "$ROOT/build/old-bats"
    cd "$BATS_TEST_TMPDIR" || return
}

@test "real test files pass with bats 1.2.1" {
    run -0 old_bats "$ROOT"/tests/cli/{solve,threads,validate}.bats
    has "$output" "ok 1 "
}

@test "with bats 1.2.1, a wrong status fails, temporary folders work, and a skip is listed" {
    # Each line gets its "@" later, because bats would take it for a test of this file.
    sed 's/^test/@test/' >planted.bats <<END
load "$ROOT/tests/common.bash"
setup_file() { touch "\$BATS_FILE_TMPDIR/shared"; }
test "right status" {
    run -3 --separate-stderr sh -c 'echo a; echo; echo "*"; echo c >&2; exit 3'
    touch leftover
    [ "\${lines[1]} \$stderr" = "* c" ]
}
test "wrong status" {
    run -0 false
    true
}
test "unexpected success" {
    run ! true
    true
}
test "folders" {
    is_empty .
    [ -e "\$BATS_FILE_TMPDIR/shared" ]
}
test "skipped" {
    needs no-such-tool
}
END
    run -1 old_bats planted.bats
    same "$(grep -oE '^(not )?ok' <<<"$output" | paste -sd ,)" "ok,not ok,not ok,ok,ok"
    mkdir -p Testing/Temporary
    echo "$output" >Testing/Temporary/LastTest.log
    same "$("$ROOT/tests/list-skipped" .)" "Skipped: skipped (needs no-such-tool)"
}
