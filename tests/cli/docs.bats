#!/usr/bin/env bats
# The docs cannot drift from the program.
load common

@test "every console example prints what it shows" {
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

@test "the README's picture is the program's" {
    enigmatic explain --svg - 3 5 5 8 | diff "$ROOT/docs/explain.svg" -
}

@test "the manual, the man page and the completion know every option" {
    # shellcheck source=packaging/completion.bash
    source "$ROOT/packaging/completion.bash"
    for name in solve explain play gen validate stress; do
        COMP_WORDS=(enigmatic "$name" --) COMP_CWORD=2
        _enigmatic enigmatic -- "$name"
        for option in $(enigmatic "$name" --help | grep -oE '^  --[a-z-]+'); do
            grep -qe "$option" "$ROOT/docs/commands.md"
            grep -qe "Fl ${option#-}" "$ROOT/packaging/enigmatic.1"
            has " ${COMPREPLY[*]} " " $option "
        done
    done
    COMP_WORDS=(enigmatic gen --shape s) COMP_CWORD=3
    _enigmatic enigmatic s --shape
    same "${COMPREPLY[*]}" "sorted skewed"
}

@test "the library's page names every function" {
    while read -r name; do
        grep -q "$name" "$ROOT/docs/library.md"
    done <"$ROOT/tests/consumer/symbols.txt"
}
