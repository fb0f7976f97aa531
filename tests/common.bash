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
    GNU-utilities) env --default-signal=INT timeout 9 stat -c %a . ;;
    util-linux) script --version && setsid true && taskset --version ;;
    /proc) [ -e /proc/thread-self/children ] ;;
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
