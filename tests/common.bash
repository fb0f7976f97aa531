# What every command-line test shares. Each runs in an empty folder, with the program on the PATH.
# shellcheck disable=SC2154 # bats sets status, output and stderr
bats_require_minimum_version 1.5.0
ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
PATH=${ENIGMATIC_BUILD:-$ROOT/build}:${PYTHON_FOLDER:+$PYTHON_FOLDER:}$PATH

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# needs WHAT...: skips the test on a system that lacks one of them. In CI, it fails the test.
needs() {
    local what
    for what in "$@"; do
        system_has "$what" >/dev/null 2>&1 && continue
        [ -z "${CI:-}" ] || { echo "CI lacks $what" && return 1; }
        skip "needs $what"
    done
}

system_has() {
    case $1 in
    fixed-addresses) setarch -R true ;;
    GNU-utilities) env --default-signal=INT timeout 9 stat -c %a . ;;
    util-linux) script --version && setsid true && setpriv --version && taskset --version ;;
    /proc) [ -e /proc/thread-self/children ] ;;
    Landlock) [ "$(uname)" = Linux ] && python3 -c 'import ctypes; assert ctypes.CDLL(None).syscall(444, None, 0, 1) >= 3' ;;
    sanitizers) echo 'int main(void) { return 0; }' | cc -fsanitize=address,undefined -x c - -o probe && rm probe ;;
    /*) [ -e "$1" ] ;;
    *) command -v "$1" ;;
    esac
}

# same ACTUAL EXPECTED
same() {
    diff <(echo "$2") <(echo "$1")
}

# has TEXT PART
has() {
    [[ $1 == *"$2"* ]] || { echo "no \"$2\" in: $1" && false; }
}

# refuses MESSAGE_PART ARGUMENT...: exit 2, one line on standard error, and no output.
refuses() {
    local part=$1
    shift
    run -2 --separate-stderr enigmatic "$@" </dev/null
    has "$stderr" "$part"
    same "$output" ""
    [[ $stderr == "enigmatic: "* && $stderr != *$'\n'* ]]
}

# in_terminal SHELL_COMMAND
in_terminal() {
    TERM=xterm script -qec "$1" /dev/null </dev/null
}

# fails_with HEADLINE SCRIPT [OPTION...]
fails_with() {
    local headline=$1 script=$2
    shift 2
    run -1 enigmatic stress --shrink-time 0.5 "$@" -- sh -c "$script"
    has "${lines[0]}" "$headline"
}

# lacks TEXT PART
lacks() {
    [[ $1 != *"$2"* ]] || { echo "\"$2\" in: $1" && false; }
}

# passes_on_one_input ARGUMENT...
passes_on_one_input() {
    run -0 enigmatic stress --input - "$@" <<<"2  3 1 2 3  1 1"
    has "${lines[0]}" PASSED
}

# stand_in NAME SCRIPT
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# c_main FILE STATEMENTS: a source that then answers as passes_on_one_input wants.
c_main() {
    printf '#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main(void) { %s\nputs("NO YES"); }\n' "$2" >"$1"
}

# eventually COMMAND...: for what another process is about to do.
eventually() {
    for _ in $(seq 200); do
        "$@" && return
        sleep 0.1
    done
    "$@"
}

# is_gone PID...: a zombie counts as gone.
is_gone() {
    for id in "$@"; do
        if grep -qs '^State:.[^Z]' "/proc/$id/status"; then return 1; fi
    done
}

# is_empty FOLDER
is_empty() {
    [ -z "$(ls -A "$1")" ]
}

# Root may write anywhere, and so gives that up for a test of rights.
as_a_user() {
    if [ "$(id -u)" = 0 ]; then setpriv --bounding-set=-dac_override,-dac_read_search "$@"; else "$@"; fi
}
