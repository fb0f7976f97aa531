# Helpers for all the bats tests. Each test runs in an empty folder, with `enigmatic` on the PATH.
# shellcheck disable=SC2154 # bats sets status, output, lines and stderr
if declare -F bats_require_minimum_version >/dev/null; then
    bats_require_minimum_version 1.5.0
else
    # shellcheck source=tests/old-bats.bash
    source "${BASH_SOURCE[0]%/*}/old-bats.bash"
fi
unset CDPATH GREP_OPTIONS # these change what cd and grep do
ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
PATH=${ENIGMATIC_BUILD:-$ROOT/build}:${PYTHON_FOLDER:+$PYTHON_FOLDER:}$PATH

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# needs FEATURE...: Skips the test if the system lacks one of the features. In CI, the test fails.
needs() {
    local feature
    for feature in "$@"; do
        if system_has "$feature" >/dev/null 2>&1; then
            continue
        fi
        if [ -n "${CI:-}" ]; then
            echo "CI lacks $feature"
            return 1
        fi
        skip "needs $feature"
    done
}

# system_has FEATURE: The feature is one of the names below, an absolute path, or a command.
system_has() {
    case $1 in
    fixed-addresses) setarch -R true ;;
    GNU-utilities) env --default-signal=INT timeout 9 stat -c %a . ;;
    util-linux) script --version && setsid true && setpriv --version && taskset --version ;;
    /proc) [ -e /proc/thread-self/children ] ;;
    Landlock)
        # System call 444 is landlock_create_ruleset(). With flag 1, it returns the ABI version.
        [ "$(uname)" = Linux ] && python3 -c 'import ctypes; assert ctypes.CDLL(None).syscall(444, None, 0, 1) >= 3'
        ;;
    sanitizers) echo 'int main(void) { return 0; }' | cc -fsanitize=address,undefined -x c - -o probe && rm probe ;;
    /*) [ -e "$1" ] ;;
    *) command -v "$1" ;;
    esac
}

# same ACTUAL EXPECTED: Asserts that two strings are equal.
same() {
    diff <(echo "$2") <(echo "$1")
}

# has TEXT PART: Asserts that TEXT contains PART.
has() {
    if [[ $1 != *"$2"* ]]; then
        echo "expected to find \"$2\" in: $1"
        return 1
    fi
}

# lacks TEXT PART: Asserts that TEXT does not contain PART.
lacks() {
    if [[ $1 == *"$2"* ]]; then
        echo "did not expect to find \"$2\" in: $1"
        return 1
    fi
}

# refuses MESSAGE_PART ARGUMENT...: Asserts that `enigmatic ARGUMENT...` exits with status 2, prints
# one line on standard error, and prints nothing on standard output.
refuses() {
    local message_part=$1
    shift
    run -2 --separate-stderr enigmatic "$@" </dev/null
    has "$stderr" "$message_part"
    same "$output" ""
    [[ $stderr == "enigmatic: "* && $stderr != *$'\n'* ]]
}

# in_terminal SHELL_COMMAND: Runs the command with a pseudo-terminal as its standard streams.
in_terminal() {
    TERM=xterm script -qec "$1" /dev/null </dev/null
}

# fails_with HEADLINE SCRIPT [OPTION...]: Asserts that `stress` fails the shell script, and that the
# first line of the report contains HEADLINE.
fails_with() {
    local headline=$1 script=$2
    shift 2
    run -1 enigmatic stress --shrink-time 0.5 "$@" -- sh -c "$script"
    has "${lines[0]}" "$headline"
}

# passes_on_one_input ARGUMENT...: Asserts that `stress ARGUMENT...` passes on one small input, whose
# answers are NO and YES.
passes_on_one_input() {
    run -0 enigmatic stress --input - "$@" <<<"2  3 1 2 3  1 1"
    has "${lines[0]}" PASSED
}

# stand_in FILE SCRIPT: Writes an executable shell script, usually to take the place of a real tool.
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# c_main FILE STATEMENTS: Writes a C program that runs the statements, and then prints the answers
# that passes_on_one_input expects.
c_main() {
    printf '#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main(void) { %s\nputs("NO YES"); }\n' "$2" >"$1"
}

# eventually COMMAND...: Retries the command for 20 seconds until it succeeds. Use this function to
# wait for another process.
eventually() {
    for _ in $(seq 200); do
        "$@" && return
        sleep 0.1
    done
    "$@"
}

# is_gone PID...: Succeeds if all the processes have exited. A zombie has exited.
is_gone() {
    local pid
    for pid in "$@"; do
        if grep -qs '^State:.[^Z]' "/proc/$pid/status"; then
            return 1
        fi
    done
}

# is_empty FOLDER
is_empty() {
    [ -z "$(ls -A "$1")" ]
}

# as_a_user COMMAND...: Runs the command so that file permissions apply to it. For root, this drops
# the capabilities CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH.
as_a_user() {
    if [ "$(id -u)" = 0 ]; then
        setpriv --bounding-set=-dac_override,-dac_read_search "$@"
    else
        "$@"
    fi
}

# json_values KEY: Prints the key's value in each JSON row of $output, separated by commas.
json_values() {
    python3 -c 'import json, sys; print(*(json.loads(row)[sys.argv[1]] for row in sys.stdin), sep=",")' "$1" <<<"$(grep '^{' <<<"$output")"
}
