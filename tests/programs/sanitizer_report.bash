# Assertions on what the report of `stress` says about the sanitizer build.
# shellcheck disable=SC2154 # bats sets lines and output

# sanitizer_error_is_at FILE:LINE, where LINE may be a pattern.
sanitizer_error_is_at() {
    # shellcheck disable=SC2053 # the location is a pattern
    [[ ${lines[0]} == "CRASH: a sanitizer found an error at "$1 ]] ||
        { echo "no sanitizer error at $1 in: $output" && false; }
}

ran_with_sanitizers() {
    has "$output" "1 input also ran with the sanitizers"
}
