#!/usr/bin/env bats
# Tests the makefiles. To test another version of GNU make, put it first on the PATH.
load ../common
unset MAKEFLAGS

@test "make passes each setting of the package on exactly as it was typed" {
    # shellcheck disable=SC2016 # nothing in the title may be expanded
    title='Zoë'\''s #1: $(x) $$ `y` 50% & a_b {c} \d ~^ "e" <<f>> --g'
    printf 'show:\n\t@printenv TITLE TESTS\n' >show.mk
    show=(make -s -C "$ROOT" -f Makefile -f "$PWD/show.mk" show)
    same "$("${show[@]}" "TITLE=$title" 'TESTS=a b')" "$title"$'\na b'
    same "$(TITLE=$title TESTS='a b' "${show[@]}")" "$title"$'\na b'
}

# Neither Debian nor conda-forge offers make 3.81, so this test searches for the syntax of later versions.
@test "the makefiles use nothing that is newer than GNU make 3.81, which macOS has" {
    newer_syntax=(
        -e '(override|export) +(override|export|define)\b'
        -e '(^|[: ])(private|undefine|load) +[A-Za-z$]'
        -e '^define +[^ ]+ *[:+?]?='
        -e '^[A-Za-z_ ]+(::=|!=)'
        -e '&:'
        -e '\.(ONESHELL|RECIPEPREFIX|SHELLFLAGS|SHELLSTATUS|EXTRA_PREREQS|NOTINTERMEDIATE|WAIT)'
        -e '\$[({](file|guile|let|intcmp) '
        -e '--(output-sync|eval|trace|shuffle)'
    )
    grep -hv '^#' "$ROOT/Makefile" "$ROOT"/*/*.mk >all.mk
    run grep -E "${newer_syntax[@]}" all.mk
    same "$status $output" "1 "
}

@test "make clean needs no package, no build and no CMake, and installs nothing" {
    mkdir bin scripts
    ln -s "$ROOT/Makefile" "$ROOT/contest" .
    ln -s "$ROOT/scripts/cmake.mk" scripts
    for utility in dirname make rm; do
        ln -s "$(command -v $utility)" bin
    done
    mkdir -p build/web
    for _ in with-build without-build; do
        run -0 env PATH="$PWD/bin" make -s clean
        same "$output" ""
        [ ! -e build ]
    done
}
