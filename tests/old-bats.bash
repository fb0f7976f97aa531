# Adds the features of bats 1.5 that the tests use to older versions, back to the bats 1.2.1 of
# Ubuntu 22.04. A newer bats cannot be fetched there without npm or micromamba, which users may lack.
# shellcheck disable=SC2034 # the tests read the variables that are set here

# bats loads this file once for setup_file, and then once for each test. It removes BATS_RUN_TMPDIR
# when it exits.
if [ -z "${BATS_FILE_TMPDIR:-}" ]; then
    BATS_FILE_TMPDIR=$BATS_RUN_TMPDIR/file-$(cksum <<<"$BATS_TEST_FILENAME" | cut -d ' ' -f 1)
    BATS_TEST_TMPDIR=$(mktemp -d "$BATS_RUN_TMPDIR/test-XXXXXX")
    mkdir -p "$BATS_FILE_TMPDIR"
fi

# run [-STATUS | !] [--separate-stderr] [--] COMMAND...: Works as bats(7) describes.
run() {
    local expected_status='' stderr_file=''
    while [[ $1 == -* || $1 == '!' ]]; do
        case $1 in
        '!') expected_status=nonzero ;;
        -[0-9]*) expected_status=${1#-} ;;
        --separate-stderr) stderr_file=$(mktemp "$BATS_RUN_TMPDIR/stderr-XXXXXX") ;;
        --) shift && break ;;
        *) echo "tests/old-bats.bash does not support run $1" && return 1 ;;
        esac
        shift
    done

    # The command must not inherit errexit, or the traps with which bats traces a test.
    status=0
    if [ -n "$stderr_file" ]; then
        output=$(set +eET && "$@" 2>"$stderr_file") || status=$?
        stderr=$(<"$stderr_file")
        IFS=$'\n' read -d '' -r -a stderr_lines <<<"$stderr" || true
    else
        output=$(set +eET && "$@" 2>&1) || status=$?
    fi
    IFS=$'\n' read -d '' -r -a lines <<<"$output" || true

    case $expected_status in
    '' | "$status") return 0 ;;
    nonzero) [ "$status" = 0 ] || return 0 ;;
    esac
    echo "expected exit status $expected_status, got $status: $output"
    return 1
}
