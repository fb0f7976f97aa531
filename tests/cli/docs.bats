#!/usr/bin/env bats
# The docs cannot drift from the program.
load ../common

@test "every console example prints what it shows" {
    needs GNU-utilities
    ln -s "$ROOT/contest" "$ROOT/examples" "$ROOT/include" .
    ln -s "$(dirname "$(command -v enigmatic)")" build
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    sed -n '/^```console$/,/^```$/p' "$ROOT/README.md" "$ROOT"/docs/*.md | grep -v '^```' >shown
    [ "$(grep -c '^\$ ' shown)" -ge 10 ]
    sed -n 's/^\$ //p' shown | while read -r command; do
        echo "\$ $command"
        bash -c "$command" 2>&1 </dev/null || true
    done >printed
    diff shown printed
}

@test "the manual's picture is the program's" {
    enigmatic explain --svg - 3 5 5 8 | diff "$ROOT/docs/explain.svg" -
}

@test "the README's lines of C are those of the file to submit" {
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    sed -n '/^```c$/,/^```$/p' "$ROOT/README.md" | grep -v -e '^```' -e '^//' >shown
    sed -n '/long rows/,/puts/s/^        //p' "$ROOT/contest/solution.c" | diff shown -
}

@test "every link leads to a file, and to a heading in it" {
    for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
        grep -oE '\]\([^)]*\)' "$page" | tr -d '])(' | grep -v '^https' >links || true
        while IFS='#' read -r file heading; do
            ls "$(dirname "$page")/$file" >/dev/null
            [ -z "$heading" ] || sed -n 's/^##* //p' "$(dirname "$page")/$file" | tr -d ',`' | tr 'A-Z ' 'a-z-' | grep -x "$heading"
        done <links
    done
}

@test "the manual, the man page and the completion know every option" {
    # shellcheck source=packaging/completion.bash
    source "$ROOT/packaging/completion.bash"
    for name in solve explain play gen validate stress; do
        COMP_WORDS=(enigmatic "$name" --) COMP_CWORD=2
        _enigmatic enigmatic -- "$name"
        for option in $(enigmatic "$name" --help | grep -oE '^  --[a-z-]+'); do
            grep -qE -e "\`${option}[ \`]" "$ROOT/docs/commands.md"
            grep -qE -e "Fl ${option#-}( |\$)" "$ROOT/packaging/enigmatic.1"
            has " ${COMPREPLY[*]} " " $option "
        done
    done
    COMP_WORDS=(enigmatic gen --shape s) COMP_CWORD=3
    _enigmatic enigmatic s --shape
    same "${COMPREPLY[*]}" "sorted skewed sparse-hash"
}

@test "the library's page names every function" {
    while read -r name; do
        grep -qw "$name" "$ROOT/docs/library.md"
    done <"$ROOT/tests/consumer/symbols.txt"
}
