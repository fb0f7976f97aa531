#!/usr/bin/env bats
# `stress FOLDER`: the wiring of the table, the exit status and the saved files. Unit tests cover
# which programs are found and what each row says.
# shellcheck disable=SC2016 # the stand-ins are shell scripts in quotes
# shellcheck disable=SC2154 # bats sets stderr
load ../common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p class/{anna,'Борис Б',.git}
    cp "$ROOT/contest/solution.py" class/anna/F.py
    cp "$ROOT/contest/wrong/wrong_answer/plain_nim.py" 'class/Борис Б/F.py'
    touch class/anna/notes.txt class/.git/hook.py
    echo "2  1 2  2 1 1" >in
}

mark() {
    enigmatic stress --time-limit 30 --input in "$@"
}

# json_values KEY: the key's value in each row of $output.
json_values() {
    python3 -c 'import json, sys; print(*(json.loads(row)[sys.argv[1]] for row in sys.stdin), sep=",")' "$1" <<<"$output"
}

@test "each student gets a row, the exit status is the worst, and nothing is written" {
    run -1 mark class/
    diff "$ROOT/tests/golden/class.txt" - <<<"$output"
    same "$(find . -name 'F.py.*')" ""

    touch class/carl.kt class/dora.zip
    run -2 mark --json class
    same "$(json_values student)" "anna,carl.kt,dora.zip,Борис Б"
    same "$(json_values verdict)" "PASSED,NOT JUDGED,NOT JUDGED,WRONG ANSWER"
    has "$(json_values cause)" Kotlin

    rm -r class/{carl.kt,dora.zip,'Борис Б'}
    run -0 mark class
    mkdir empty
    refuses "has no students" stress empty
}

@test "--csv can be read by a CSV parser, and the note on partial tests stays out of it" {
    mv class/anna 'class/=anna, "A"'
    mark --csv class >marks.csv 2>note || true
    run -0 python3 -c 'import csv
for row in csv.DictReader(open("marks.csv", encoding="utf-8-sig", newline="")): print(row["student"], row["verdict"], row["file"])'
    same "${lines[0]}" "'=anna, \"A\" PASSED class/=anna, \"A\"/F.py"
    same "${#lines[@]}" 2
    has "$(cat note)" "only your input"
    refuses "cannot be combined" stress --csv --json class
}

@test "--save writes a report that the student can act on, and its folder is not a student" {
    echo 'print(' >class/carl.py
    for _ in first second; do
        run -1 mark --json --save class/feedback class
        same "$(json_values student)" "anna,carl.py,Борис Б"
    done
    same "$(find class/feedback -type f | LC_ALL=C sort | cut -d / -f 3- | paste -s -d , -)" \
        "carl.py.txt,Борис Б/F.py.in,Борис Б/F.py.txt"
    same "$(head -n 1 class/feedback/carl.py.txt)" "COMPILE ERROR"
    cd 'class/feedback/Борис Б'
    same "$(xargs <F.py.in)" "1 1 2"
    cp '../../Борис Б/F.py' .
    run -1 sh -c "$(sed -n 's/^Again: *//p' F.py.txt)"
    same "${lines[0]}" "$(head -n 1 F.py.txt)"
}

@test "a --save that fails makes the exit status 2, and the rows are still printed" {
    for name in F.py.in F.py.txt; do
        mkdir -p "kept-$name/Борис Б/$name"
        run -2 --separate-stderr mark --save "kept-$name" class
        has "$output" "WRONG ANSWER"
        has "$stderr" "$name: cannot write"
    done
}

@test "--save refuses standard output and the class's own folder, and spares an input" {
    refuses "name a folder" stress --save - class
    [ ! -e - ]
    refuses "is the folder of the class" stress --save class/anna/.. class
    mkdir -p 'kept/Борис Б'
    cp in 'kept/Борис Б/F.py.in'
    run -2 enigmatic stress --input 'kept/Борис Б' --save kept class
    cmp in 'kept/Борис Б/F.py.in'
}

@test "an unreadable folder gets a row, and does not stop the others" {
    needs util-linux
    mkdir -m 0 class/carl
    run -2 as_a_user enigmatic stress --time-limit 30 --input in --json class
    chmod 700 class/carl
    same "$(json_values verdict)" "PASSED,NOT JUDGED,WRONG ANSWER"
    has "$(json_values cause)" "Permission denied"
}

@test "a C program in two files is told that a submission is one file" {
    mkdir -p two/anna
    echo 'int wins(void); int main(void) { return wins(); }' >two/anna/main.c
    echo 'int wins(void) { return 0; }' >two/anna/game.c
    run -1 mark --json two
    same "$(json_values file)" two/anna/main.c
    has "$(json_values cause)" "must be one file"
}

@test "Ctrl-C prints the rows so far" {
    needs GNU-utilities
    mkdir flat
    echo 'print(1)' | tee flat/a.py >flat/b.py
    stand_in interrupting 'case "$*" in *b.py) kill -INT $PPID; sleep 100 ;; esac; exec python3 "$@"'
    PYTHON=./interrupting run -130 env --default-signal=INT enigmatic stress --jobs 1 flat
    has "$output" "a.py"
    lacks "$output" "b.py"
    has "$output" "interrupted after 1 of 2"
}
