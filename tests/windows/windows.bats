#!/usr/bin/env bats
# Tests the Windows release under Wine. `make cross` runs this file.
load ../common

WORK=$BATS_FILE_TMPDIR
export WINEPREFIX=$WORK/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=' LC_ALL=C.UTF-8

setup_file() {
    cd "$WORK" || return
    unzip -q "$ROOT/build/windows/enigmatic-windows.zip"
    x86_64-w64-mingw32-gcc -O2 "$ROOT/contest/solution.c" -o solution.exe
    x86_64-w64-mingw32-gcc -O2 "$ROOT/tests/windows/submission.c" -o submission.exe
    mkdir "$WINEPREFIX"
    wineserver -p >/dev/null 2>&1 3>&-
    wine wineboot -i >/dev/null 2>&1 3>&-
}

teardown_file() {
    wineserver -k
}

# `enigmatic` is the Windows program here, and `command enigmatic` is the Linux program.
enigmatic() {
    wine "$WORK/enigmatic/enigmatic.exe" "$@"
}

# fails_in_mode HEADLINE MODE [OPTION...]: submission.c, in the given mode, gets this headline.
fails_in_mode() {
    run -1 --separate-stderr enigmatic stress --shrink-time 0.1 "${@:3}" -- "$WORK/submission.exe" "$2"
    has "${lines[0]}" "$1"
}

@test "the zip has the program, the web page and the licence, and needs only the system's DLLs" {
    same "$(cd "$WORK/enigmatic" && LC_ALL=C && echo *)" "LICENSE.txt enigmatic.exe enigmatic.html"
    for file in "$WORK/enigmatic/enigmatic.exe" "$ROOT/build/windows/libenigmatic.dll"; do
        same "$(x86_64-w64-mingw32-objdump -p "$file" | sed -n 's/.*DLL Name: //p' | grep -viE '^(kernel32|msvcrt|psapi)\.dll')" ""
    done
}

@test "every code path, option and thread count gives the same answers as on Linux" {
    same "$(enigmatic --version)" "$(command enigmatic --version)"
    command enigmatic gen --cases 2 --size 6e5 >large
    command enigmatic gen --cases 300 --size 70 --max 1e18 | sed 's/$/\r/' >wide
    for path in plain portable avx2 avx512; do
        for options in "--print grundy --threads 4 large" "--print move --game staircase large" "--print move --misere wide"; do
            # shellcheck disable=SC2086
            same "$(ENIGMATIC_CPU=$path enigmatic $options)" "$(command enigmatic $options)"
        done
    done
    same "$(enigmatic < <(cat large))" "$(command enigmatic large)"
    sed '5s/ / x/300000' large >bad
    same "$(enigmatic --threads 4 bad 2>&1)" "$(command enigmatic bad 2>&1)"
}

@test "gen, explain, play and validate write the same bytes as on Linux" {
    for options in "gen --size 999 --cases 3 --shape python-set" "gen --max 18446744073709551615" "explain 3 5 5 8" \
        "explain --json --game staircase 2 7 1000000000" "play 3 5 5 8" validate; do
        # shellcheck disable=SC2086
        same "$(enigmatic $options <<<$'3 5 2\nhint' 2>&1)" "$(command enigmatic $options <<<$'3 5 2\nhint' 2>&1)"
    done
}

@test "non-ASCII file names work, and an input file is never overwritten" {
    echo 1 1 1 | tee 'вход 解答.txt' >рисунок.svg
    same "$(enigmatic 'вход 解答.txt')" YES
    enigmatic explain --input 'вход 解答.txt' --svg рисунок.svg
    has "$(cat рисунок.svg)" "<svg"
    refuses '"./ВХОД 解答.txt" would overwrite' explain --input 'вход 解答.txt' --svg './ВХОД 解答.txt'
    enigmatic explain --svg NUL 1 2
    same "$(find . -type f -not -name 'separate-stderr*' | wc -l)" 2
}

@test "stress passes a correct program, and shrinks a wrong one's failure" {
    run -0 enigmatic stress --time-limit 30 --max-size 1000 -- "$WORK/solution.exe"
    run -1 enigmatic stress -- "$WORK/enigmatic/enigmatic.exe" --game staircase
    has "$output" "staircase formula"
    same "$(xargs <failure.in)" "1 1 2"
    refuses 'cannot start "missing"' stress -- missing
}

@test "each kind of failure has its verdict" {
    fails_in_mode 'CRASH: exit status 3' exit
    fails_in_mode 'CRASH: exception 0xC0000005' crash
    fails_in_mode 'OUTPUT FLOOD' flood
    fails_in_mode 'MEMORY LIMIT' allocate --memory-limit 64
    fails_in_mode 'of CPU time' spin --time-limit 0.3
    fails_in_mode 'asleep' sleep --time-limit 0.3
}

@test "arguments reach the program unchanged" {
    passes_on_one_input -- "$WORK/submission.exe" arguments '' "a b\\" '"x\"' 'я\y'
}

@test "the program's children are killed with it" {
    fails_in_mode 'MISSING OUTPUT' orphan
    run -1 pgrep -f 'submission.exe"? sleep'
}

# submission.exe imitates the Microsoft Store's stub for Python: it does nothing and exits with 0.
@test "Python is looked for under each of its names, and a stub is not blamed on the program" {
    echo 'print("YES")' >F.py
    refuses '"python", which was not found' stress F.py
    cp "$WORK/submission.exe" py.exe
    refuses '"py", which fails even on the simplest program' stress F.py
}

# Wine has no compiler, so submission.exe imitates one by copying itself to the output file.
@test "a source is built in a folder that is then removed" {
    mkdir 'моя папка'
    cp "$ROOT/contest/solution.c" 'моя папка/F (1).c'
    echo 2 3 1 2 3 1 1 >in
    CC="$WORK/submission.exe compile" run -0 enigmatic stress --input in 'моя папка\F (1).c'
    has "$(cat compiled)" '-O2 -DONLINE_JUDGE'
    has "$(cat compiled)" "--stack=268435456"
    same "$(find "$WINEPREFIX/drive_c" -name 'enigmatic-*')" ""
    refuses '"gcc", which was not found' stress 'моя папка\F (1).c'
}

@test "a class is marked, and is told that Windows confines nothing" {
    mkdir -p class/anna
    cp "$ROOT/contest/solution.c" class/anna/F.c
    cp "$ROOT/contest/solution.c" class/bob.c
    echo 2 3 1 2 3 1 1 >in
    CC="$WORK/submission.exe compile" run -0 enigmatic stress --jobs 1 --input in --save reports class
    has "$output" "2  PASSED"
    has "$output" "can still read and change your files"
    has "$(cat reports/anna/F.c.txt)" PASSED
}

@test "the help of stress warns, only on Windows, that no real compiler has been tried" {
    has "$(enigmatic stress --help)" "never been tried with a real compiler"
    lacks "$(command enigmatic stress --help)" "never been tried"
}
