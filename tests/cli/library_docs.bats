#!/usr/bin/env bats
# The C code in docs/library.md matches the header and the examples. docs.bats runs the page's console
# examples, and tests/full/install.bats runs its CMake and installation steps.
load ../common

# Writes the page's C code blocks to block01.c, block02.c and so on.
extract_c_blocks() {
    awk '/^```/ { file = "" }
         file { print > file }
         /^```c$/ { file = sprintf("block%02d.c", ++count) }' "$ROOT/docs/library.md"
}

# code_only FILE...: prints the C code without its comments, its white space and ENIG_API.
code_only() {
    sed 's|//.*||; s|^ENIG_API ||' "$@" | tr -d ' \n'
}

@test "the first program is examples/solve.c" {
    extract_c_blocks
    diff "$ROOT/examples/solve.c" block01.c
}

@test "every C code block is an excerpt of the header or of an example" {
    extract_c_blocks
    sources=$(code_only "$ROOT/include/enigmatic.h" "$ROOT"/examples/*.c)
    for block in block*.c; do
        has "$sources" "$(code_only "$block")"
    done
}

@test "the page shows the signature of every public function" {
    extract_c_blocks
    while read -r name; do
        grep -qE "^[a-z].*[ *]$name\(" block*.c || { echo "no signature for $name" && false; }
    done <"$ROOT/tests/consumer/symbols.txt"
}
