#!/usr/bin/env bats
# `stress FOLDER`: the wiring of the table, the exit status and the saved files. Unit tests cover
# which sources are found, which one is best, and what each row says.
# shellcheck disable=SC2016 # the stand-ins are shell scripts in quotes, and the backquotes are Markdown's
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

@test "each student gets a row, the exit status is the worst, and nothing is written" {
    run -1 --separate-stderr mark class/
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

@test "every source is run, and the row shows the best" {
    mkdir -p many/{tested,generator,typo,crash,split}
    cp class/anna/F.py many/tested
    printf 'import unittest, F\nprint("ok") # %01000d\n' 0 >many/tested/test_F.py
    cp 'class/Борис Б/F.py' many/generator
    printf 'print(1, 2, 3)\n# %01000d\n' 0 >many/generator/gen.py
    touch many/generator/F.pas
    echo 'print(' >many/typo/main.py
    echo 'def a_helper_with_a_long_name(): pass' >many/typo/game.py
    echo 'int main(void) { return 1; }' >many/crash/F.c
    echo 'int wins(void); int main(void) { return wins(); }' >many/split/main.c
    echo 'int wins(void) { return 0; } /* the larger of the two files */' | tee many/crash/util.c >many/split/game.c
    run -1 mark --json many
    same "$(json_values file)" many/crash/F.c,many/generator/F.py,many/split/main.c,many/tested/F.py,many/typo/main.py
    same "$(json_values verdict)" "CRASH,WRONG ANSWER,COMPILE ERROR,PASSED,COMPILE ERROR"
    has "$(json_values cause)" "must be one file"
    has "$(json_values cause)" "not tested: F.pas is Pascal"
    has "$(json_values files)" "'file': 'many/tested/test_F.py', 'verdict': 'EXTRA OUTPUT'"
}

@test "a class of one folder may be one level down" {
    mkdir outer
    mv class 'outer/Homework 3'
    run -0 --separate-stderr mark outer
    has "$stderr" 'the only student is the folder "outer/Homework 3"'
    run -1 --separate-stderr mark 'outer/Homework 3'
    lacks "$stderr" "only student"
}

@test "--save writes a report for every student, and its folder is not a student" {
    echo 'print(' >class/carl.py
    echo 'print(7)' >class/anna/gen.py
    mkdir class/{dora,feedback}
    run -2 mark --json --save class/feedback class
    same "$(json_values student)" "anna,carl.py,dora,Борис Б"
    cd class/feedback
    same "$(find . -type f | LC_ALL=C sort | paste -s -d , -)" \
        "./anna/F.py.txt,./carl.py.txt,./dora.txt,./Борис Б/F.py.in,./Борис Б/F.py.txt"
    has "$(head -n 1 anna/F.py.txt)" PASSED
    has "$(tail -n 1 anna/F.py.txt)" "gen.py: MISSING OUTPUT"
    same "$(head -n 1 carl.py.txt)" "COMPILE ERROR"
    same "$(head -n 1 dora.txt)" "NOT JUDGED"
    cd 'Борис Б'
    same "$(xargs <F.py.in)" "1 1 2"
    cp '../../Борис Б/F.py' .
    run -1 sh -c "$(sed -n 's/^Again: *//p' F.py.txt)"
    same "${lines[0]}" "$(head -n 1 F.py.txt)"
}

@test "a report that cannot be saved makes the exit status 2, and the rows are still printed" {
    cp class/anna/F.py "class/$(printf '%0250d' 0).py" # with .txt, the name is too long
    run -2 --separate-stderr mark --save feedback class
    has "$output" "WRONG ANSWER"
    has "$stderr" "py.txt: cannot write"
    [ -s feedback/anna/F.py.txt ]
}

@test "--save accepts only a new or empty folder" {
    ln -s class link
    before=$(find .)
    for folder in - in class class/anna link class/anna/..; do
        refuses "name a new or empty folder" stress --save "$folder" class
    done
    run -2 enigmatic stress --save new/../class class
    has "$output" "cannot make that folder"
    same "$(find . ! -name 'separate-stderr*')" "$before"
}

@test "a student with an unreadable folder or file is not judged, unless a source passed" {
    needs util-linux
    mkdir -m 0 class/carl class/anna/locked
    touch 'class/Борис Б/G.py'
    chmod 0 'class/Борис Б/G.py'
    run -2 as_a_user enigmatic stress --time-limit 30 --input in --json class
    chmod 700 class/carl class/anna/locked
    same "$(json_values verdict)" "PASSED,NOT JUDGED,NOT JUDGED"
    has "$(json_values cause)" "cannot read G.py: Permission denied"
}

@test "Ctrl-C prints the rows so far" {
    needs GNU-utilities
    mkdir flat
    echo 'print(1)' | tee flat/a.py >flat/b.js
    stand_in interrupting 'kill -INT $PPID; sleep 100'
    NODE=./interrupting run -130 env --default-signal=INT enigmatic stress --jobs 1 flat
    has "$output" "a.py"
    lacks "$output" "b.js"
    has "$output" "interrupted after 1 of 2"
}

# sort_download SITE FILE...: Runs the manual's lines for the site on a download with these files.
sort_download() {
    mkdir download
    (cd download && touch -- "${@:2}")
    sed -n "/^\*\*$1\*\* names/,/^done/p" "$ROOT/docs/hosting.md" | sed '1,/^```sh/d' >lines.sh
    sh -e lines.sh </dev/null
    find submissions -type f | LC_ALL=C sort | cut -d / -f 2-
}

@test "the manual's lines sort a Canvas download" {
    run -0 sort_download Canvas 'leeann_17_901_F.py' 'leeann_17_902_my_game_2_3.py' 'leeann_18_903_F (1).py' \
        'o_neil_LATE_19_904_$(x) *.c' 'wu_20_text.html' zoe_21_{905_game-1.py,906_try-1.c,907_try-2.c}
    same "$output" 'leeann_17/F.py
leeann_17/my_game_2_3.py
leeann_18/F (1).py
o_neil_19/$(x) *.c
wu_20/20_text.html
zoe_21/game.py
zoe_21/try-2.c
zoe_21/try.c'
}

@test "the manual's lines sort a Blackboard download" {
    run -0 sort_download Blackboard 'Homework 3_a_lee_attempt_2027-01-05-10-30-00'{.txt,_F.py,'_my game_attempt_2.py'} \
        'Homework 3_a_lee_attempt_2027-01-06-09-00-00_F.py' 'Homework 3_wu_attempt_2027-01-05-11-00-00.txt'
    same "$output" 'a_lee/2027-01-05-10-30-00/2027-01-05-10-30-00.txt
a_lee/2027-01-05-10-30-00/F.py
a_lee/2027-01-05-10-30-00/my game_attempt_2.py
a_lee/2027-01-06-09-00-00/F.py
wu/2027-01-05-11-00-00/2027-01-05-11-00-00.txt'
}
