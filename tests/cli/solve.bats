#!/usr/bin/env bats
# Tests of `enigmatic solve`, and of --help and --version.
# shellcheck disable=SC2154 # bats sets stderr
load ../common

print_examples() {
    printf '%s\n' 6 3 '1 2 3' 4 '1 2 3 4' 1 1 1 1000000000 4 '1 1 1 1' 8 '6 10 9 2 8 6 5 4'
}

@test "the six examples are solved, from a file and from standard input" {
    print_examples >in
    same "$(enigmatic in | xargs)" "NO YES YES NO YES NO"
    same "$(enigmatic solve - <in | xargs)" "NO YES YES NO YES NO"
    same "$(print_examples | enigmatic --print grundy | xargs)" "0 4 1 0 4 0"
    same "$(enigmatic solve in --game staircase | xargs)" "NO NO YES YES NO NO"
}

@test "moves are printed in each game's notation" {
    same "$(echo 2 4 8 5 3 5 3 1 2 3 | enigmatic --print move)" $'YES 3 5 2\nNO'
    same "$(echo 1 2 3 8 | enigmatic --print move --game staircase)" "YES 8 3"
}

@test "in misere play, a player who cannot move wins" {
    same "$(echo 4 0 2 0 0 1 1 2 1 1 | enigmatic --misere --print move)" $'YES\nYES\nNO\nYES 1 1 1'
}

@test "the Grundy value in misere play flips only where no heap exceeds 1" {
    same "$(echo 4 0 1 1 1 2 4 3 5 5 8 | enigmatic --misere --print grundy | xargs)" "1 0 1 5"
}

@test "search agrees with the formula" {
    enigmatic gen --cases 200 --size 5 --max 6 >in
    for rules in "--print grundy" "--misere" "--game staircase --print grundy" "--game staircase --misere" "--print move" \
        "--misere --print grundy" "--game staircase --misere --print grundy" "--misere --print move"; do
        # shellcheck disable=SC2086 # the rules are several arguments
        same "$(enigmatic $rules --method search in)" "$(enigmatic $rules in)"
    done
}

@test "search prints the move that wins under the chosen rules" {
    # Each position is one heap. Normal play empties it, and misere play leaves one cell.
    same "$(echo 1 3 1 1 1 | enigmatic --method search --print move)" "YES 1 1 3"
    same "$(echo 1 3 1 1 1 | enigmatic --method search --print move --misere)" "YES 1 1 2"
    same "$(echo 1 1 5 | enigmatic --method search --print move --misere --game staircase)" "YES 5 1"
}

@test "--threads 1 starts no second thread" {
    needs /proc
    enigmatic gen --size 2e6 --answer no >in
    same "$(python3 -c '
import os, subprocess
solver = subprocess.Popen("enigmatic --threads 1 --print grundy in".split(), stdout=subprocess.DEVNULL)
counts = {1}
while solver.poll() is None:
    counts.add(len(os.listdir(f"/proc/{solver.pid}/task")))
print(solver.returncode, max(counts))')" "0 1"
}

@test "search refuses a position past its budget, after the earlier answers" {
    run -2 --separate-stderr enigmatic --method search <<<"2 1 1 1 1000000000"
    same "$output" YES
    same "$stderr" "enigmatic: <stdin>: case 2: the position is too large for exhaustive search"
}

@test "bad usage is refused" {
    refuses 'takes verdict, grundy or move, not "all"' --print all
    refuses "--threads takes a whole number" --threads 0
    refuses "--game needs a value" --game
    refuses 'unknown option "--fast"' --fast
    refuses "expected one file" a b
    ENIGMATIC_CPU=sse refuses "portable, avx2 or avx512"
}

@test "every command has help, and the version names the code path" {
    for name in solve explain play gen validate stress; do
        has "$(enigmatic --help)" "  $name "
        has "$(enigmatic $name --help)" "Usage: enigmatic"
    done
    [[ $(ENIGMATIC_CPU=portable enigmatic --version) =~ ^enigmatic\ [0-9.]+\ \((portable|plain)\)$ ]]
    has "$(ENIGMATIC_CPU=plain enigmatic --version)" "(plain)"
}

@test "progress shows on a terminal, and only there" {
    needs util-linux
    slow_pipeline='{ echo 1 2 5; sleep 0.7; echo; sleep 0.1; echo 5; } | enigmatic'
    has "$(in_terminal "$slow_pipeline")" "case 1 of 1"
    same "$(sh -c "$slow_pipeline" 2>&1)" YES
}
